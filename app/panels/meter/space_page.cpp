#include "panels/meter/space_page.h"

#include "assets/building/space_map.h"
#include "cart/compression/compress.h"
#include "cart/model/lines.h"
#include "cart/model/palette.h"
#include "common/theme.h"
#include "document/document.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace meter {
namespace {

QColor consoleColour(int index) {
    return QColor::fromRgb(cart::palette[index]);
}

/// An asset has one colour, in the data and in the code.
QColor colourOfAsset(const assets::AssetBuild& build, const std::string& name) {
    constexpr std::array colours{9, 10, 25, 15};
    return consoleColour(colours[std::distance(build.assets.begin(), build.assets.find(name)) % colours.size()]);
}

} // namespace

SpacePage::SpacePage(document::Document& document)
    : m_document(document), m_view(new SpaceView), m_list(new QTreeWidget), m_summary(new QLabel) {
    m_list->setAccessibleName(tr("What takes the cart's space"));
    m_list->setHeaderLabels({tr("Part"), tr("Bytes")});
    m_list->headerItem()->setTextAlignment(1, Qt::AlignRight);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setFixedWidth(60 * common::grid);
    m_summary->setObjectName("freeSpace");
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    common::setLook(m_summary, "tone", "muted");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    layout->addWidget(m_list);
    setFocusProxy(m_list);

    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    connect(&m_soon, &QTimer::timeout, this, &SpacePage::rebuild);
    connect(&document, &document::Document::dataEdited, &m_soon, qOverload<>(&QTimer::start));
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_view->highlight(m_list->selectedItems().isEmpty() ? QString() : m_list->selectedItems().front()->text(0));
    });
    connect(m_view, &SpaceView::chosen, this, [this](const QString& name) {
        m_list->clearSelection();
        m_list->setCurrentItem(m_list->findItems(name, Qt::MatchExactly).value(0));
    });
}

QWidget* SpacePage::tools() {
    return m_summary;
}

void SpacePage::showEvent(QShowEvent* event) {
    MeterPage::showEvent(event);
    rebuild();
}

void SpacePage::rebuild() {
    if (!isVisible() || !report())
        return;
    document::CartAssets& assets = m_document.openCart().assets();
    m_job.start(
        [data = m_document.cart().data, inUse = assets.addressesInUse(), include = assets.build().include] {
            return assets::usesOfData(data, inUse(), include ? &*include : nullptr);
        },
        [this](const std::vector<assets::DataUse>& uses) { display(stretchesOf(uses) + stretchesOfCode()); });
}

SpacePage::Stretches SpacePage::stretchesOf(const std::vector<assets::DataUse>& uses) const {
    // In the order of DataUse::Kind.
    const QList<std::pair<QString, QColor>> kinds{{tr("Sprites"), consoleColour(12)},
                                                  {tr("Sprites or map"), consoleColour(28)},
                                                  {tr("Map"), consoleColour(3)},
                                                  {tr("Flags"), consoleColour(4)},
                                                  {tr("Music"), consoleColour(2)},
                                                  {tr("SFX"), consoleColour(14)},
                                                  {},
                                                  {tr("Blank, but the game reloads it"), consoleColour(5)},
                                                  {tr("Free data"), {}}};
    Stretches stretches;
    for (const auto& [kind, address, size, name] : uses) {
        const auto [text, colour] =
            kind == assets::DataUse::Kind::Asset
                ? std::pair(QString::fromStdString(name), colourOfAsset(m_document.openCart().assets().build(), name))
                : kinds[static_cast<int>(kind)];
        stretches.append({address, size, text, colour});
    }
    return stretches;
}

SpacePage::Stretches SpacePage::stretchesOfCode() const {
    constexpr int headerBytes = 8;
    const lang::Source& source = report()->analysis.source();
    const assets::AssetBuild& build = m_document.openCart().assets().build();
    const document::Buffer* const generated = m_document.openCart().assets().generatedFile();
    const int total = report()->budget.parts().front().size.compressed;
    Stretches stretches;
    int done = 0;
    const auto addUpTo = [&](uint32_t offset, const QString& name, const QColor& colour) {
        const int end = offset == source.text().size()
                            ? total
                            : std::min(total, headerBytes + static_cast<int>(report()->budget.bitsIn({0, offset}) / 8));
        if (end > done)
            stretches.append({cart::layout::dataSize + done, end - done, name, colour});
        done = std::max(done, end);
    };
    for (const lang::Source::Piece& piece : source.pieces()) {
        const bool isGenerated =
            generated && generated->isGenerated() && piece.file == generated->name() && build.include;
        const QColor colour = consoleColour(stretches.size() % 2 ? 13 : 29);
        if (!isGenerated) {
            addUpTo(piece.range.end,
                    piece.file == source.file() ? tr("Code, tab %1").arg(piece.tab)
                                                : QString::fromStdString(piece.file),
                    colour);
            continue;
        }
        const auto startOfLine = [&](int line) {
            std::string_view rest =
                std::string_view(source.text()).substr(piece.range.begin, piece.range.end - piece.range.begin);
            for (; line > 0; --line)
                cart::takeLine(rest);
            return piece.range.end - static_cast<uint32_t>(rest.size());
        };
        const std::vector<assets::AssetShare>& shares = build.include->shares;
        addUpTo(shares.empty() ? piece.range.end : startOfLine(shares.front().firstLine), tr("Decoders"),
                consoleColour(22));
        for (const assets::AssetShare& share : shares)
            addUpTo(startOfLine(share.firstLine + share.lineCount), QString::fromStdString(share.name),
                    colourOfAsset(build, share.name));
    }
    if (done < cart::codeRegionSize)
        stretches.append({cart::layout::dataSize + done, cart::codeRegionSize - done, tr("Free code"), {}});
    return stretches;
}

void SpacePage::display(const Stretches& stretches) {
    m_view->setStretches(stretches);
    const QString chosen = m_list->selectedItems().isEmpty() ? QString() : m_list->selectedItems().front()->text(0);
    m_list->clear();
    QHash<QString, QTreeWidgetItem*> rows;
    int freeData = 0;
    for (const auto& [address, size, name, colour] : stretches) {
        QTreeWidgetItem*& row = rows[name];
        if (!row) {
            row = new QTreeWidgetItem(m_list, {name, "0"});
            row->setData(0, Qt::DecorationRole, colour.isValid() ? colour : common::Theme::current().hover);
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            row->setSelected(name == chosen);
        }
        row->setText(1, QString::number(row->text(1).toInt() + size));
        freeData += !colour.isValid() && address < cart::layout::dataSize ? size : 0;
    }
    const int freeCode = cart::codeRegionSize - report()->budget.parts().front().size.compressed;
    m_summary->setText((freeCode >= 0 ? tr("Free: %1 bytes of data, %2 of code")
                                      : tr("Free: %1 bytes of data. The code is over by %2"))
                           .arg(freeData)
                           .arg(std::abs(freeCode)));
}

} // namespace meter
