#pragma once

#include "sprite/pixel_page.h"

namespace sprite {

/// Paints the cart's label, and imports and exports it.
class LabelPage : public PixelPage {
    Q_OBJECT

public:
    explicit LabelPage(const canvas::ArtContext& context);

    /// The action that takes the label from the running game.
    void setCapture(QAction* capture);
    void importFile(const QString& path);

protected:
    void paintSurface(QPainter& painter) override;
    QImage imageOf(const canvas::Block& block) const override;
    QString describe(QPoint cell) const override;
    void pasteFromClipboard() override;

private:
    void addFileCommands();
    void importImage(const cart::Image& image);

    QBoxLayout* m_buttons;
};

} // namespace sprite
