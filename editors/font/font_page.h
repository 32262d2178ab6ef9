#pragma once

#include "font/glyphs.h"
#include "sprite/pixel_page.h"

namespace font {

class FontStore;

/// Edits a custom font, which is kept in the cart's code.
class FontPage : public sprite::PixelPage {
    Q_OBJECT

public:
    explicit FontPage(const canvas::ArtContext& context);

    /// Puts these glyphs in place of the open font's, or makes the cart's first font of them.
    void start(const FontBytes& font, bool isForAllText, const QString& stepName);
    void importFile(const QString& path);

signals:
    /// The user wants to start from what the running game has.
    void gameFontWanted();

protected:
    void paintSurface(QPainter& painter) override;
    QImage imageOf(const canvas::Block& block) const override;
    QString describe(QPoint cell) const override;
    void pasteFromClipboard() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    FontPage(const canvas::ArtContext& context, FontStore* store);

    void addFontCommands();
    void layOutOptions();
    QWidget* makeInvitation();
    void open(const std::string& file, size_t offset);
    void refresh();

    FontStore& m_store;
    QWidget* m_invitation = nullptr;
    QComboBox* m_fonts;
    QLabel *m_title, *m_cost;
};

} // namespace font
