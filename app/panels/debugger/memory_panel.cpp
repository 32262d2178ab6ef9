#include "panels/debugger/memory_panel.h"

#include "common/icons.h"
#include "common/theme.h"
#include "panels/debugger/debugger_model.h"
#include "panels/debugger/ram_picture.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QToolTip>

namespace debugger {

using common::grid;
using console::Memory;

MemoryPanel::MemoryPanel(DebuggerModel& model)
    : m_model(model), m_hex(new HexView), m_region(new QComboBox), m_address(new QLineEdit), m_value(new QLabel),
      m_watch(new QAction(common::icon("breakpoint"), tr("Break on Write"), this)), m_bar(new QHBoxLayout) {
    for (const Region& region : memoryRegions())
        m_region->addItem(region.name, region.first);
    m_region->setAccessibleName(tr("Region"));
    m_region->setToolTip(tr("The part of memory that the selection is in. Choose one to go there."));
    m_region->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_region->setMinimumContentsLength(12);
    m_region->setMaxVisibleItems(m_region->count());
    m_address->setAccessibleName(tr("Address"));
    m_address->setToolTip(tr("Type an address in hex, and press Enter"));
    m_address->setFixedWidth(18 * grid);
    m_value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_value->setTextFormat(Qt::PlainText);
    m_value->setIndent(grid);
    m_watch->setObjectName("breakOnWrite");
    m_watch->setCheckable(true);
    m_watch->setToolTip(tr("Stop the game on the line that changes any of the selected bytes"));
    auto* watch = new QToolButton;
    watch->setDefaultAction(m_watch);
    watch->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    m_bar->setContentsMargins(2 * grid, grid, grid, grid);
    m_bar->setSpacing(grid);
    m_bar->addWidget(m_region);
    m_bar->addWidget(m_address);
    m_bar->addWidget(m_value, 1);
    m_bar->addWidget(watch);
    auto* bytes = new QWidget;
    auto* column = new QVBoxLayout(bytes);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_bar);
    column->addWidget(m_hex, 1);
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(bytes);
    splitter->addWidget(makePictures());
    splitter->setSizes({6500, 3500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_region, &QComboBox::activated, this, [this] { m_hex->goTo(m_region->currentData().toInt()); });
    connect(m_address, &QLineEdit::returnPressed, this, &MemoryPanel::goToTyped);
    connect(m_watch, &QAction::triggered, this, [this] { emit watchToggled(m_hex->selection()); });
    connect(m_hex, &HexView::selectionChanged, this, [this] {
        m_address->setText(QStringLiteral("0x%1").arg(m_hex->selection().first, 4, 16, QChar('0')));
        showSelection();
    });
    connect(m_hex, &HexView::poked, this, [this](int address, int value) {
        m_model.change(player::request::Poke{address, static_cast<uint8_t>(value)}, this, [](const debug::Answer&) {});
    });
    connect(&model, &DebuggerModel::moved, this, &MemoryPanel::refresh);
    m_hex->goTo(0);
}

QWidget* MemoryPanel::makePictures() {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setAccessibleName(tr("Memory as pictures"));
    for (const auto& [kind, title] :
         {std::pair(RamPicture::Kind::Sheet, tr("Sprites")), std::pair(RamPicture::Kind::Map, tr("Map")),
          std::pair(RamPicture::Kind::Palettes, tr("Palettes"))}) {
        RamPicture* picture = m_pictures.emplace_back(new RamPicture(kind));
        picture->setAccessibleName(title);
        tabs->addTab(picture, title);
        connect(picture, &RamPicture::addressChosen, m_hex, &HexView::goTo);
    }
    return tabs;
}

void MemoryPanel::setActive(bool isActive) {
    if (std::exchange(m_isActive, isActive) != isActive)
        setMemory(nullptr);
    refresh();
}

void MemoryPanel::setByteActions(const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setDefaultAction(actions.first());
    m_bar->insertWidget(m_bar->count() - 1, button);
    m_hex->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_hex, &QWidget::customContextMenuRequested, this, [this, actions](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions);
        menu->popup(m_hex->mapToGlobal(at));
    });
}

void MemoryPanel::setWatched(std::vector<debug::AddressRange> watched) {
    m_watched = std::move(watched);
    m_hex->setWatched(m_watched);
    showSelection();
}

void MemoryPanel::refresh() {
    if (m_model.player().state() == player::State::Idle)
        setMemory(nullptr);
    else if (m_isActive)
        m_model.player().ask(player::request::ReadMemory{}, this,
                             [this](const std::shared_ptr<const Memory>& memory) { setMemory(memory); });
}

void MemoryPanel::setMemory(std::shared_ptr<const Memory> memory) {
    m_memory = std::move(memory);
    m_hex->setMemory(m_memory);
    for (RamPicture* picture : m_pictures)
        picture->setMemory(m_memory);
    showSelection();
}

void MemoryPanel::showSelection() {
    const debug::AddressRange selection = m_hex->selection();
    int region = m_region->count() - 1;
    while (m_region->itemData(region).toInt() > selection.first)
        --region;
    if (!m_region->view()->isVisible())
        m_region->setCurrentIndex(region);
    m_watch->setChecked(std::ranges::count(m_watched, selection) > 0);

    QString text = tr("%1 bytes").arg(selection.size);
    if (m_memory && selection.size == 1)
        text = tr("peek: %1").arg(m_memory->bytes[selection.first]);
    else if (m_memory && selection.size == 2)
        text = tr("peek2: %1").arg(m_memory->load<int16_t>(selection.first));
    else if (m_memory && selection.size == 4)
        text = tr("peek4: %1").arg(m_memory->load<int32_t>(selection.first) / 65536.0, 0, 'f', 4);
    m_value->setText(m_memory ? text : QString());
}

void MemoryPanel::goToTyped() {
    bool isNumber = false;
    const uint address = m_address->text().toUInt(&isNumber, 16);
    if (isNumber && address < Memory::size) {
        m_hex->goTo(static_cast<int>(address));
        m_hex->setFocus();
    } else {
        QToolTip::showText(m_address->mapToGlobal(m_address->rect().bottomLeft()),
                           tr("An address is a hex number from 0 to 0xffff."), m_address);
    }
}

} // namespace debugger
