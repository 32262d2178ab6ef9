#pragma once

#include "canvas/notes.h"
#include "sprite/pixel_page.h"

namespace canvas {
class FlagBar;
}

namespace sprite {

class AnimationStrip;
class SheetFiles;
class UsesPanel;

/// The sprite editor.
class SpritePage : public PixelPage {
    Q_OBJECT

public:
    explicit SpritePage(const canvas::ArtContext& context);

    /// With the size of its name, or else the one that is chosen.
    void openSprite(int number);
    void importFile(const QString& path);

signals:
    void showCells(const canvas::Cells& cells);

protected:
    void paintSurface(QPainter& painter) override;
    QImage imageOf(const canvas::Block& block) const override;
    QString describe(QPoint cell) const override;
    void pasteFromClipboard() override;
    void reveal(const QRect& cells, const document::DataEdit& edit) override;

private:
    void addSheetCommands();
    QComboBox* makePaletteChoice();
    void layOutOptions();
    void followCart();
    /// What a click on the sheet opens from now on, if that is one of the sizes on offer.
    void chooseSize(QSize sprites);
    void openBlock();
    void showBlock();
    void askForName();
    void toggleFlag(int flag);
    void moveBlock(QPoint corner);
    void paintOnionSkin(QPainter& painter) const;
    void paintSharing(QPainter& painter) const;

    canvas::FlagBar* m_flagBar;
    UsesPanel* m_uses;
    AnimationStrip* m_animation;
    SheetFiles* m_files;
    QComboBox* m_sizes;
    QLabel* m_title;
    QMap<int, canvas::NamedSprite> m_names;
};

} // namespace sprite
