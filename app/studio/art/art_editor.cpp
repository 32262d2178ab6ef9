#include "studio/art/art_editor.h"

#include "asset/asset_maker.h"
#include "asset/asset_page.h"
#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "common/cart_drop.h"
#include "common/editor_tabs.h"
#include "font/font_page.h"
#include "map/map_page.h"
#include "sprite/label_page.h"
#include "sprite/sprite_page.h"

#include <QToolButton>

namespace studio {

using document::Document;
using document::Links;

ArtEditor::ArtEditor(Document& document, Links& links, common::ActionRegistry& actions)
    : m_colours(document), m_memory(document, this), m_context{document, links, actions, m_colours, m_memory},
      m_sprites(new sprite::SpritePage(m_context)), m_map(new map::MapPage(m_context)),
      m_label(new sprite::LabelPage(m_context)), m_font(new font::FontPage(m_context)) {
    setAcceptDrops(true);
    addSwitches();
    addPage(m_sprites);
    addPage(m_map);
    addPage(m_label);
    addPage(m_font);
    addAssets();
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
                                           {"art.label", tr("Label")},
                                           {"art.font", tr("Font")},
                                           {"art.assets", tr("Assets")}}) {
        const auto index = static_cast<int>(m_switches.size());
        m_switches << m_context.actions.add(spec, this, [this, index] { showPage(widget(index)); });
    }
    const auto step = [this](int way) {
        const int pages = count() - (m_assets->isOfUse() ? 0 : 1);
        showPage(widget((currentIndex() + pages + way) % pages));
    };
    m_context.actions.add({"art.next", tr("Next Art Editor"), {Keys("Alt+Right")}, {}, this}, this,
                          [step] { step(1); });
    m_context.actions.add({"art.previous", tr("Previous Art Editor"), {Keys("Alt+Left")}, {}, this}, this,
                          [step] { step(-1); });
}

/// Their page has a tab only while the cart has any.
void ArtEditor::addAssets() {
    const auto* maker = new asset::AssetMaker(m_context, this);
    addPage(m_assets = new asset::AssetPage(m_context));
    const common::Condition hasAssets(*m_assets, &asset::AssetPage::useChanged, [this] { return m_assets->isOfUse(); });
    hasAssets.govern(m_switches.back());
    const auto showTabs = [this] {
        for (QTabBar* tabs : m_tabs.first(m_tabs.size() - 1)) {
            const int last = indexOf(m_assets);
            if (!m_assets->isOfUse())
                tabs->removeTab(last);
            else if (tabs->count() == last)
                tabs->setTabToolTip(tabs->addTab(m_tabs.back()->tabText(last)), m_tabs.back()->tabToolTip(last));
        }
        if (!m_assets->isOfUse() && currentWidget() == m_assets) {
            const bool hadKeyboard = m_assets->isVisible();
            setCurrentWidget(m_sprites);
            setFocusProxy(m_sprites);
            if (hadKeyboard)
                setFocus();
        }
    };
    connect(m_assets, &asset::AssetPage::useChanged, this, showTabs);
    showTabs();
    connect(maker, &asset::AssetMaker::tilesCut, this, [this](const QRect& cells) {
        showPage(m_map);
        m_map->view().reveal(cells);
    });
}

void ArtEditor::addPage(canvas::ArtPage* page) {
    QStringList names;
    for (const QAction* action : std::as_const(m_switches))
        names << action->text();
    // Each page has its own, in its row of options, on which it stays the current one.
    QTabBar* tabs = common::editorTabs(tr("Art editors"), names, tr("Alt+Left, Alt+Right"));
    tabs->setCurrentIndex(count());
    connect(tabs, &QTabBar::currentChanged, this, [this, tabs, own = count()](int index) {
        const QSignalBlocker quiet(tabs);
        tabs->setCurrentIndex(own);
        showPage(widget(index));
    });
    page->setSwitch(tabs);
    m_tabs << tabs;
    addWidget(page);
    connect(page, &canvas::ArtPage::wanted, this, [this, page] { showPage(page); });
    connect(page, &canvas::ArtPage::noticed, this, &ArtEditor::noticed);
}

void ArtEditor::showPage(QWidget* page) {
    if (page == m_assets && !m_assets->isOfUse())
        return;
    if (page != currentWidget())
        emit noticed({});
    if (page == m_map && !m_drawn.isNull())
        m_map->offerSprites(std::exchange(m_drawn, {}));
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
            m_changedPage = m_assets;
        else if (key.startsWith("stamp."))
            m_changedPage = m_map;
        else if (key.startsWith("flag.") || key.startsWith("animation.") || key.startsWith("sprite.") ||
                 QStringList{"palette", "transparent", "backdrop"}.contains(key))
            m_changedPage = m_sprites;
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        const bool isUndo = index < std::exchange(m_historyIndex, index);
        QWidget* page = std::exchange(m_changedPage, nullptr);
        if (!std::exchange(m_changedData, false) && page && (isUndo || (page != m_label && page != m_assets)))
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
    QMetaObject::invokeMethod(
        this, [this, path = common::droppedFile(*event)] { importFile(path); }, Qt::QueuedConnection);
}

void ArtEditor::importFile(const QString& path) {
    if (path.endsWith(".tmx", Qt::CaseInsensitive))
        m_map->importTmx(path);
    else if (currentWidget() == m_assets || project::kindOfAssetFile(path.toStdString()) == project::AssetKind::Table)
        emit m_context.links.addAsset(path);
    else if (currentWidget() == m_label)
        m_label->importFile(path);
    else if (currentWidget() == m_font)
        m_font->importFile(path);
    else
        m_sprites->importFile(path);
}

} // namespace studio
