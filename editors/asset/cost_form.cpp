#include "asset/cost_form.h"

#include "canvas/widgets.h"
#include "common/theme.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QRadioButton>

namespace asset {

using project::Packing;

QString timeText(int cycles) {
    const double seconds = cycles / double{1 << 23};
    return seconds >= 0.1 ? CostForm::tr("%L1 s").arg(seconds, 0, 'f', 1)
                          : CostForm::tr("%1 ms").arg(std::ceil(seconds * 1000));
}

CostForm::CostForm(document::Document& document)
    : m_document(document), m_packings(new QWidget), m_buttons(new QButtonGroup(this)),
      m_store(
          canvas::choice(tr("Where its bytes are kept"), {tr("In a string of the code"), tr("In unused cart memory")})),
      m_where(new QLabel) {
    using common::grid;
    auto* table = new QGridLayout(m_packings);
    table->setContentsMargins({});
    table->setVerticalSpacing(grid / 2);
    table->setHorizontalSpacing(2 * grid);
    table->setColumnStretch(0, 1);
    const QStringList headings{tr("Packing"), tr("Bytes"), tr("Tokens"), tr("Time")};
    for (int column = 0; column < headings.size(); ++column) {
        auto* heading = new QLabel(headings[column]);
        common::setLook(heading, "tone", "muted");
        table->addWidget(heading, 0, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }
    const QList<std::pair<QString, QString>> packings{
        {tr("Small"), tr("The fewest bytes. Unpack it once, and not in every frame")},
        {tr("Quick"), tr("A tiny decoder that takes about a frame")},
        {tr("None"), tr("The bytes as they are, with no decoder")}};
    for (int row = 0; row < packingCount; ++row) {
        QRadioButton* button =
            canvas::described(new QRadioButton(packings[row].first), packings[row].first, packings[row].second);
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons->addButton(button, row);
        table->addWidget(button, row + 1, 0);
        for (int column = 0; QLabel*& figure : m_figures[row])
            table->addWidget(figure = new QLabel, row + 1, ++column, Qt::AlignRight);
    }
    m_where->setObjectName("assetPlace");
    m_where->setWordWrap(true);
    common::setLook(m_where, "tone", "muted");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(grid);
    layout->addWidget(m_packings);
    layout->addWidget(m_store);
    layout->addWidget(m_where);

    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int packing) {
        change([=](project::Asset& asset) { asset.packing = static_cast<Packing>(packing); });
    });
    connect(m_store, &QComboBox::activated, this,
            [this](int store) { change([=](project::Asset& asset) { asset.isInMemory = store == 1; }); });
}

void CostForm::change(const std::function<void(project::Asset&)>& edit) {
    project::Asset asset = m_asset;
    edit(asset);
    m_document.openCart().assets().set(asset, tr("Change Packing"));
}

void CostForm::display(const project::Asset& asset) {
    m_asset = asset;
    m_packings->setVisible(asset.kind != project::AssetKind::Table);
    const bool isWorld = asset.kind == project::AssetKind::World;
    m_buttons->button(static_cast<int>(Packing::None))->setVisible(!isWorld);
    for (QLabel* figure : m_figures.back())
        figure->setVisible(!isWorld);
    m_buttons->button(static_cast<int>(Packing::Small))
        ->setToolTip(isWorld ? tr("The fewest bytes. The time is that of the slowest level")
                             : tr("The fewest bytes. Unpack it once, and not in every frame"));
    m_buttons->button(static_cast<int>(asset.packing))->setChecked(true);
    m_store->setCurrentIndex(asset.isInMemory ? 1 : 0);
    const assets::AssetBuild& build = m_document.openCart().assets().build();
    const assets::AssetShare* const share = build.include ? build.include->find(asset.name) : nullptr;
    m_where->setText(share ? whereItIs(*share) : QString());
    const assets::SharedAsset prepared = build.find(asset.name);
    m_worldTokens = isWorld && share ? share->tokens : 0;
    if (std::exchange(m_costed, prepared) == prepared)
        return showCosts(m_costs);
    m_job.cancel();
    if (!prepared || !(prepared->block || prepared->world))
        return showCosts({});
    m_job.start(
        [prepared] {
            return Costs{costOf(*prepared, Packing::Small), costOf(*prepared, Packing::Quick),
                         prepared->world ? assets::PackingCost() : costOf(*prepared, Packing::None)};
        },
        [this](const Costs& costs) { showCosts(costs); });
}

void CostForm::showCosts(const Costs& costs) {
    m_costs = costs;
    for (int row = 0; row < packingCount; ++row) {
        assets::PackingCost cost = costs[row];
        cost.tokens = m_worldTokens > 0 ? m_worldTokens : cost.tokens;
        const auto [bytes, tokens, time] = m_figures[row];
        const double seconds = cost.cycles / double{1 << 23};
        const bool isKnown = cost.bytes > 0 && cost.packing == static_cast<Packing>(row);
        bytes->setText(isKnown ? QString::number(cost.bytes) : QStringLiteral("–"));
        tokens->setText(!isKnown                  ? QString()
                        : cost.decoderTokens == 0 ? QString::number(cost.tokens)
                                                  : QStringLiteral("%1+%2").arg(cost.tokens).arg(cost.decoderTokens));
        tokens->setToolTip(tr("Its own, and those of the decoder, which all assets share"));
        time->setText(isKnown ? timeText(cost.cycles) : QString());
        time->setToolTip(tr("Unpacking takes %1% of a frame at 30 fps").arg(std::lround(seconds * 3000)));
    }
}

QString CostForm::whereItIs(const assets::AssetShare& share) const {
    QStringList lines;
    if (m_asset.kind == project::AssetKind::Table)
        lines << tr("%1 tokens.").arg(share.tokens);

    for (const assets::BlankStretch& place : share.memory) {
        const QString part = place.address >= cart::layout::sfx   ? tr("empty SFX")
                             : place.address >= cart::layout::map ? tr("blank map")
                             : place.end() > cart::layout::map    ? tr("blank sprites and map")
                                                                  : tr("blank sprites");
        lines << tr("%1 bytes at 0x%2, in %3.").arg(place.size).arg(place.address, 4, 16, QChar('0')).arg(part);
    }
    if (share.bytesInCode > 0)
        lines
            << (m_asset.isInMemory
                    ? tr("%1 bytes are in the code: no more memory is blank and out of reach of reload() and cstore().")
                    : tr("%1 bytes in the code."))
                   .arg(share.bytesInCode);
    if (const assets::SharedAsset prepared = m_document.openCart().assets().build().find(m_asset.name);
        prepared && prepared->packedWorld) {
        int characters = 0;
        for (const assets::LevelCost& level : prepared->packedWorld->costs())
            characters += level.textBytes;
        lines << tr("Places, fields and entities add %1 characters.").arg(characters);
    }
    return lines.join(' ');
}

} // namespace asset
