#pragma once

#include <QWidget>

class QDockWidget;
class QLabel;
class QTabBar;

namespace studio {

/// A panel's title bar. Panels that share a place have their tabs here too, so that the two take one row.
class PanelTitle : public QWidget {
    Q_OBJECT

public:
    /// A dock asks even while this is hidden.
    QSize sizeHint() const override { return isHidden() ? QSize(0, 0) : QWidget::sizeHint(); }
    QSize minimumSizeHint() const override { return isHidden() ? QSize(0, 0) : QWidget::minimumSizeHint(); }

    PanelTitle(QDockWidget& dock, QList<QAction*> tools);

    /// The panels in this one's place, itself among them.
    void setGroup(const QList<QDockWidget*>& group);

private:
    void showOwnTab();

    QDockWidget& m_dock;
    QLabel* m_title;
    QTabBar* m_tabs;
    QList<QDockWidget*> m_group;
};

} // namespace studio
