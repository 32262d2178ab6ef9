#pragma once

#include "sound/context.h"

#include <QListView>

namespace sfx {

/// All 64 sfx, each with its name, a thumbnail and its uses. Dragging one onto another makes them change places.
class SfxList : public QListView {
    Q_OBJECT

public:
    explicit SfxList(sound::SoundContext& context);

    void keyboardSearch(const QString&) override {}

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    sound::SoundContext& m_context;
    std::optional<int> m_dropTarget;
};

} // namespace sfx
