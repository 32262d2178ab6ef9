#include "studio/art/art_editor.h"

#include "asset/asset_maker.h"
#include "asset/asset_page.h"
#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "common/dropped_files.h"
#include "common/editor_tabs.h"
#include "font/font_page.h"
#include "map/map_page.h"
#include "sprite/label_page.h"
#include "sprite/sprite_page.h"
#include "world/level_page.h"
#include "world/world_maker.h"

#include <QToolButton>

namespace studio {

using document::Document;
using document::Links;

ArtEditor::ArtEditor(Document& document, Links& links, common::ActionRegistry& actions)
    : m_colours(document), m_memory(document, this), m_context{document, links, actions, m_colours, m_memory},
      m_world(document), m_sprites(new sprite::SpritePage(m_context)), m_map(new map::MapPage(m_context)),
      m_levels(new world::LevelPage(m_context, m_world)), m_label(new sprite::LabelPage(m_context)),
      m_font(new font::FontPage(m_context)), m_maker(new asset::AssetMaker(m_context, this)),
      m_assets(new asset::AssetPage(m_context)) {
    setAcceptDrops(true);
    addSwitches();
    for (canvas::ArtPage* page :
         std::initializer_list<canvas::ArtPage*>{m_sprites, m_map, m_levels, m_label, m_font, m_assets})
        addPage(page);
    addMakers();
    connect(m_assets, &asset::AssetPage::useChanged, this, &ArtEditor::showTabs);
    connect(m_levels, &world::LevelPage::useChanged, this, &ArtEditor::showTabs);
    showTabs();
    setFocusProxy(m_sprites);
    showUndoneNotes();

    connect(&links, &Links::showSprite, this, [this](int number) {
        m_sprites->openSprite(number);
        showPage(m_sprites);
    });
    connect(&document, &Document::dataEdited, this, [this](const document::DataEdit& edit) {
        if (!edit.isReplayed && edit.editor == nameOf(canvas::Surface::Sheet) &&
            edit.touches(cart::layout::sheet, cart::layout::map))
            m_drawn = m_sprites->picker().block();
    });
    connect(&document, &Document::opened, this, [this] { m_drawn = {}; });
    connect(m_sprites, &sprite::SpritePage::showCells, this, [this](const canvas::Cells& cells) {
        showPage(m_map);
        m_map->markCells(cells);
    });
}

ArtEditor::~ArtEditor() {
    // The pages refer to our members, and must go first.
    while (count() > 0)
        delete widget(0);
}

void ArtEditor::addSwitches() {
    using Keys = QKeySequence;
    for (const common::ActionSpec& spec : {common::ActionSpec{"art.sprites", tr("Sprites")},
                                           {"art.map", tr("Map")},
                                           {"art.world", tr("World")},
                                           {"art.label", tr("Label")},
                                           {"art.font", tr("Font")},
                                           {"art.assets", tr("Assets")}}) {
        const auto index = static_cast<int>(m_switches.size());
        m_switches << m_context.actions.add(spec, this, [this, index] { showPage(widget(index)); });
    }
    const auto step = [this](int way) {
        int index = currentIndex();
        do {
            index = (index + count() + way) % count();
        } while (!isOfUse(widget(index)));
        showPage(widget(index));
    };
    m_context.actions.add({"art.next", tr("Next Art Editor"), {Keys("Alt+Right")}, {}, this}, this,
                          [step] { step(1); });
    m_context.actions.add({"art.previous", tr("Previous Art Editor"), {Keys("Alt+Left")}, {}, this}, this,
                          [step] { step(-1); });
}

void ArtEditor::addMakers() {
    connect(m_maker, &asset::AssetMaker::tilesCut, this, [this](const QRect& cells) {
        showPage(m_map);
        m_map->view().reveal(cells);
    });
    connect(new world::WorldMaker(m_context, *m_maker, *m_levels, this), &world::WorldMaker::mapImported, m_map,
            &map::MapPage::takeTiles);
}

bool ArtEditor::isOfUse(const QWidget* page) const {
    return (page != m_assets || m_assets->isOfUse()) && (page != m_levels || m_levels->isOfUse());
}

void ArtEditor::showTabs() {
    for (int own = 0; own < count(); ++own) {
        m_switches[own]->setEnabled(isOfUse(widget(own)));
        QTabBar* const tabs = m_tabs[own];
        const QSignalBlocker quiet(tabs);
        while (tabs->count() > 0)
            tabs->removeTab(0);
        for (int page = 0; page < count(); ++page) {
            if (!isOfUse(widget(page)))
                continue;
            const int tab = common::addEditorTab(*tabs, m_switches[page]->text(), tr("Alt+Left, Alt+Right"));
            tabs->setTabData(tab, page);
            if (page == own)
                tabs->setCurrentIndex(tab);
        }
    }
    if (isOfUse(currentWidget()))
        return;
    const bool hadKeyboard = currentWidget()->isVisible();
    setCurrentWidget(currentWidget() == m_levels ? static_cast<QWidget*>(m_map) : m_sprites);
    setFocusProxy(currentWidget());
    if (hadKeyboard)
        setFocus();
}

void ArtEditor::addPage(canvas::ArtPage* page) {
    // Each page has its own, in its row of options, on which it stays the current one.
    QTabBar* tabs = common::editorTabs(tr("Art editors"), {}, {});
    connect(tabs, &QTabBar::currentChanged, this, [this, tabs, own = count()](int chosen) {
        const QSignalBlocker quiet(tabs);
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabData(tab) == own)
                tabs->setCurrentIndex(tab);
        }
        showPage(widget(tabs->tabData(chosen).toInt()));
    });
    page->setSwitch(tabs);
    m_tabs << tabs;
    addWidget(page);
    connect(page, &canvas::ArtPage::wanted, this, [this, page] { showPage(page); });
    connect(page, &canvas::ArtPage::noticed, this, &ArtEditor::noticed);
}

void ArtEditor::showPage(QWidget* page) {
    if (!isOfUse(page))
        return;
    if (page != currentWidget())
        emit noticed({});
    if (auto* const tiles = qobject_cast<map::TilePage*>(page); tiles && !m_drawn.isNull())
        tiles->offerSprites(std::exchange(m_drawn, {}));
    setCurrentWidget(page);
    setFocusProxy(page);
    emit wanted();
    page->setFocus();
}

/// An edit of data shows itself. One of notes or the label does not say that it is an undo, so the history is asked.
void ArtEditor::showUndoneNotes() {
    Document& document = m_context.document;
    connect(&document, &Document::dataEdited, this, [this] { m_changedData = true; });
    connect(&document, &Document::labelChanged, this, [this] { m_changedPage = m_label; });
    connect(&document, &Document::noteChanged, this, [this](const QString& key) {
        if (key.startsWith("asset."))
            m_changedPage = m_world.asset() && m_world.asset()->key() == key.toStdString()
                                ? static_cast<QWidget*>(m_levels)
                                : m_assets;
        else if (key.startsWith("stamp.") && currentWidget() == m_levels)
            m_changedPage = m_levels;
        else if (key.startsWith("stamp.") || key.startsWith("room."))
            m_changedPage = m_map;
        else if (key.startsWith("flag.") || key.startsWith("animation.") || key.startsWith("sprite.") ||
                 QStringList{"palette", "transparent", "backdrop"}.contains(key))
            m_changedPage = m_sprites;
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        const bool isUndo = index < std::exchange(m_historyIndex, index);
        QWidget* page = std::exchange(m_changedPage, nullptr);
        if (!std::exchange(m_changedData, false) && page &&
            (isUndo || (page != m_label && page != m_assets && page != m_levels)))
            showPage(page);
    });
}

void ArtEditor::dragEnterEvent(QDragEnterEvent* event) {
    // The window opens carts.
    const QString path = common::droppedFile(*event);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!path.isEmpty() && !common::isCartName(path));
}

void ArtEditor::dropEvent(QDropEvent* event) {
    const auto take = [this, path = common::droppedFile(*event), levels = common::droppedLevels(*event)] {
        if (levels.isEmpty())
            importFile(path);
        else
            emit m_context.links.importLevels(levels, currentWidget() == m_map);
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

void ArtEditor::importFile(const QString& path) {
    if (currentWidget() == m_assets || project::kindOfAssetFile(path.toStdString()) == project::AssetKind::Table)
        emit m_context.links.addAsset(path);
    else if (currentWidget() == m_label)
        m_label->importFile(path);
    else if (currentWidget() == m_font)
        m_font->importFile(path);
    else
        m_sprites->importFile(path);
}

} // namespace studio
