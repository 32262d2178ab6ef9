#pragma once

#include "document/latest_job.h"
#include "panels/shipping/choices.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace shipping {

/// The controls that say what to export, and how.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// `startCart` outlives the form.
    ExportForm(const ship::StartCart& startCart, Choices choices, const std::filesystem::path& players);

    /// False until the code has been searched for other carts.
    bool isReady() const { return m_isReady; }
    Choices choices() const;
    ship::ExportSpec spec() const;
    /// Absolute.
    QString out() const;
    /// Whether out() is where this cart was exported to before.
    bool isUsualOut() const { return m_choices.outs.value(target()) == out(); }
    void rememberOut() { m_choices.outs[target()] = out(); }

signals:
    void readied();
    /// spec() may be different.
    void changed();

private:
    ship::Target target() const;
    QString folder() const;
    QString suggestedOut() const;
    void addTargets(const std::filesystem::path& players);
    QWidget* makeFields();
    QWidget* makeCartList();
    void showTarget();
    void showRows();
    void showCarts(const std::vector<std::string>& found);
    void addCart(const QString& name, bool isFound, bool isChecked);
    void chooseCarts();

    const ship::StartCart& m_startCart;
    Choices m_choices;
    bool m_isReady = false;
    bool m_showsAll = false;
    QListWidget* m_targets;
    QLabel* m_purpose;
    QFormLayout* m_form = nullptr;
    QLineEdit* m_title;
    QLineEdit* m_out;
    QComboBox* m_shrink;
    QPushButton* m_more;
    QLineEdit* m_constants;
    QCheckBox* m_map;
    QLineEdit* m_plate;
    QListWidget* m_carts;
    QLabel* m_noCarts;
    /// Last, so that its work ends first.
    document::LatestJob m_search;
};

} // namespace shipping
