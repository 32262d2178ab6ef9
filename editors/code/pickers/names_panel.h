#pragma once

#include "code/model/named_things.h"
#include "code/popups/item_list.h"

#include <QTimer>

namespace code {

class CodePane;

/// The cart's art and sound that have names, to be dragged into the code.
class NamesPanel : public ItemList {
    Q_OBJECT

public:
    explicit NamesPanel(CodePane& pane);

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    /// Puts the cursor at that point of the panel, if the code is there.
    bool aimAt(QPoint point);

    CodePane& m_pane;
    std::vector<NamedThing> m_things;
    /// The row that the button went down on, or -1.
    int m_held = -1;
    QTimer m_soon;
};

} // namespace code
