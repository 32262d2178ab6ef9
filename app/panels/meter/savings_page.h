#pragma once

#include "panels/meter/left_out_savings.h"
#include "panels/meter/meter_page.h"

class QLabel;
class QPushButton;
class QStackedLayout;
class QTreeWidget;
class QTreeWidgetItem;

namespace meter {

class ChangePreview;

/// The savings by verdict and kind. Any row, be it one saving or a group, can be previewed and applied. A saving whose
/// box is cleared is left out of its groups.
class SavingsPage : public MeterPage {
    Q_OBJECT

public:
    SavingsPage();

signals:
    /// The edits are to the code of that report.
    void applyRequested(const meter::CostReport& report, const lang::Combination& combination);

protected:
    void rebuild() override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeDetail();
    QTreeWidgetItem* addGroup(int index, QTreeWidgetItem* parent);
    /// Null for a group's row.
    const lang::Saving* savingOf(const QTreeWidgetItem& item) const;
    lang::Combination combinationOf(const SavingGroup& group) const;
    void showGroup(QTreeWidgetItem& item) const;
    void followBox(QTreeWidgetItem* item);
    void showCurrent();

    QTreeWidget* m_list;
    QLabel* m_explanation;
    ChangePreview* m_preview;
    QPushButton* m_apply;
    QLabel* m_nothing;
    QStackedLayout* m_stack;
    /// Of the current row.
    lang::Combination m_chosen;
    LeftOutSavings m_leftOut;
};

} // namespace meter
