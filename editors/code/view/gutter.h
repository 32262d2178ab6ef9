#pragma once

#include "code/model/changed_lines.h"
#include "code/view/code_view.h"

namespace code {

/// Beside the code: breakpoints and the line that runs, line numbers over the CPU heat, what is unsaved, and the
/// handles of folds.
class Gutter : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(code::Gutter)

public:
    explicit Gutter(CodeView& view);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<CodeView::Row> rowAt(int y) const;
    bool isOnHandle(QPoint point, const CodeView::Row& row) const;
    bool startsFold(const CodeView::Row& row) const;
    QString toolTipAt(QPoint point) const;
    std::optional<LineChange::Kind> changeOf(const CodeView::Row& row) const;
    void paintChange(QPainter& painter, const CodeView::Row& row, const common::Theme& theme) const;
    void paintMarks(QPainter& painter, const CodeView::Row& row, const common::Theme& theme) const;
    void paintHandle(QPainter& painter, const CodeView::Row& row, const common::Theme& theme) const;

    CodeView& m_view;
};

} // namespace code
