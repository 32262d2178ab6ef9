#pragma once

#include "sprite/pixel_page.h"
#include "table/csv_source.h"

class QPushButton;
class QStackedWidget;

namespace table {
class TableEditor;
}

namespace asset {

class AssetForm;
class PicturePreview;
class PictureStore;

/// One asset or link of the cart in front: a PNG with the sprite tools, a table in its grid, and any other as it looks.
class AssetPage : public sprite::PixelPage {
    Q_OBJECT

public:
    explicit AssetPage(const canvas::ArtContext& context);

    /// Whether the cart has any but worlds.
    bool isOfUse() const { return m_isOfUse; }
    AssetForm& form() const { return *m_form; }

signals:
    void useChanged();

protected:
    void paintSurface(QPainter& painter) override;
    QImage imageOf(const canvas::Block& block) const override;
    QString describe(QPoint cell) const override;
    void pasteFromClipboard() override;
    void showEvent(QShowEvent* event) override;

private:
    AssetPage(const canvas::ArtContext& context, PictureStore* store);
    void layOut();
    void addPictureCommands();
    void showReplayed(const std::string& file);
    void refresh();
    /// False unless it can be painted.
    bool showPicture(const project::Asset* asset);
    void showOther(const project::Asset* asset);
    const project::Asset* current() const;
    /// Those have a page of their own.
    bool isWorld(const std::string& key) const;
    QString pathOfCurrent() const;

    PictureStore& m_store;
    table::CsvSource m_table;
    /// Of the note of what is open.
    std::string m_key, m_shownKey;
    bool m_isOfUse = false;
    int m_linkedSprite = 0;
    AssetForm* m_form;
    QWidget* m_colours;
    QWidget* m_cover;
    QBoxLayout* m_coverSide;
    QStackedWidget* m_others;
    table::TableEditor* m_grid;
    PicturePreview* m_preview;
    QLabel* m_about;
    QPushButton* m_open;
};

} // namespace asset
