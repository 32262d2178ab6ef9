#include "world/level_costs.h"

#include "asset/cost_form.h"
#include "assets/building/build_problems.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "document/project.h"

#include <QHeaderView>
#include <span>

namespace world {

LevelCosts::LevelCosts(OpenWorld& world) : m_world(world) {
    setAccessibleName(tr("Levels, and what each costs"));
    setHeaderLabels({tr("Level"), tr("Cells"), tr("Bytes"), tr("Time")});
    headerItem()->setToolTip(2, tr("Its packed tiles, and the characters of its entities and fields"));
    headerItem()->setToolTip(3, tr("What entering it takes in PICO-8"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(14 * common::grid);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < columnCount(); ++column)
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && m_world.world() && indexOfTopLevelItem(item) < std::ssize(m_world.world()->levels))
            m_world.openLevel(indexOfTopLevelItem(item));
    });
    connect(&world, &OpenWorld::changed, this, &LevelCosts::refresh);
    world.document().project().forEachCart(this, [this](document::OpenCart& cart) {
        connect(&cart.assets(), &document::CartAssets::built, this, &LevelCosts::refresh);
    });
}

const assets::LevelCost* LevelCosts::costOf(const assets::WorldLevel& entry) const {
    const assets::SharedAsset prepared = m_world.document().openCart().assets().build().find(m_world.asset()->name);
    const int index = prepared && prepared->world ? prepared->world->indexOf(entry.path) : -1;
    return index < 0 ? nullptr : &prepared->packedWorld->costs()[index];
}

QString LevelCosts::summary() const {
    if (!m_world.level())
        return {};
    const QString size = tr("%1 × %2").arg(m_world.level()->width).arg(m_world.level()->height);
    const assets::LevelCost* const cost = costOf(*m_world.entry());
    return cost ? tr("%1  ·  %2 bytes  ·  %3")
                      .arg(size)
                      .arg(cost->tileBytes + cost->textBytes)
                      .arg(asset::timeText(cost->cycles))
                : size;
}

QString LevelCosts::problem() const {
    if (!m_world.asset())
        return {};
    if (m_world.entry() && m_world.entry()->failure)
        return common::translated(m_world.entry()->failure->message());
    for (const document::AssetProblem& one : m_world.document().openCart().assets().problems()) {
        if (one.key.empty() || one.key.starts_with("asset."))
            return tr("%1. The cart keeps what was last generated.").arg(common::translated(one.message));
    }
    return m_excess ? tr("Too large: %1.").arg(common::translated(*m_excess)) : QString();
}

QStringList LevelCosts::leftOut() const {
    QStringList lines;
    const assets::SharedAsset prepared =
        m_world.level() ? m_world.document().openCart().assets().build().find(m_world.asset()->name) : nullptr;
    for (const cart::Message& remark : prepared ? prepared->remarks : std::vector<cart::Message>()) {
        if (remark.text().find(m_world.level()->path + ':') != std::string::npos)
            lines << common::translated(remark);
    }
    return lines;
}

void LevelCosts::showEvent(QShowEvent* event) {
    refresh();
    QTreeWidget::showEvent(event);
}

void LevelCosts::refresh() {
    if (!m_world.asset()) {
        m_meter.reset();
        m_excess.reset();
    } else if (!m_meter) {
        connect(&m_meter.emplace(m_world.document()), &document::CodeMeter::measured, this,
                [this](const lang::CodeSize& size) {
                    m_excess = assets::problems::tooMuchData(size);
                    emit costed();
                });
        m_meter->refresh();
    }
    emit costed();
    if (!isVisible())
        return;
    const QSignalBlocker quiet(this);
    const std::span levels =
        m_world.world() ? std::span(m_world.world()->levels) : std::span<const assets::WorldLevel>();
    while (topLevelItemCount() > std::ssize(levels))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int index = 0; const assets::WorldLevel& entry : levels) {
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        const assets::LevelCost* const cost = costOf(entry);
        const bool isWrong = !entry.level || assets::excessOf(entry.size(), m_world.gameLayers().all.size());
        item->setText(0, QStringLiteral("%1  %2").arg(++index).arg(QString::fromStdString(entry.name)));
        item->setData(0, Qt::ForegroundRole, isWrong ? QVariant(common::Theme::current().error) : QVariant());
        item->setText(1, entry.level ? QStringLiteral("%1×%2").arg(entry.level->width).arg(entry.level->height)
                                     : QString());
        item->setText(2, cost ? QString::number(cost->tileBytes + cost->textBytes) : QString());
        item->setToolTip(
            2,
            cost
                ? tr("Tiles: %1. Entities and fields: %2, before compression").arg(cost->tileBytes).arg(cost->textBytes)
                : QString());
        item->setText(3, cost ? asset::timeText(cost->cycles) : QString());
        for (int column = 1; column < columnCount(); ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    setCurrentItem(topLevelItem(m_world.index()));
}

} // namespace world
