#include "sfx/filter_box.h"

#include "common/theme.h"
#include "sound/controls.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>

namespace sfx {
namespace {

using common::grid;

std::array<int, 5> levelsOf(const audio::Filters& filters) {
    return {filters.noiz, filters.buzz, filters.detune, filters.reverb, filters.dampen};
}

} // namespace

FilterBox::FilterBox(sound::SoundModel& model) : m_model(model) {
    struct Filter {
        QString id, name;
        QStringList levels;
    };
    const QList<Filter> filters{
        {"noiz", tr("Noiz"), {tr("Noiz: the noise instrument is pure white noise")}},
        {"buzz", tr("Buzz"), {tr("Buzz: a harsher shape for each waveform, and brown noise")}},
        {"detune",
         tr("Detune"),
         {tr("Detune 1: a second voice, slightly out of tune"), tr("Detune 2: a second voice, mostly an octave away")}},
        {"reverb", tr("Reverb"), {tr("Reverb 1: an echo after 2 ticks"), tr("Reverb 2: an echo after 4 ticks")}},
        {"dampen", tr("Dampen"), {tr("Dampen 1: fewer high tones"), tr("Dampen 2: far fewer high tones")}}};
    auto* table = new QGridLayout(this);
    table->setContentsMargins(3 * grid, 2 * grid, 2 * grid, 2 * grid);
    table->setVerticalSpacing(0);
    for (int at = 0; at < filters.size(); ++at) {
        const Filter& filter = filters[at];
        auto* bar = new QHBoxLayout;
        table->addWidget(sound::caption(filter.name), at, 0);
        table->addLayout(bar, at, 1, Qt::AlignLeft);
        QButtonGroup* levels = sound::addChoices(
            bar, filter.id, QStringList(tr("%1 off").arg(filter.name)) + filter.levels, {8 * grid, 6 * grid});
        levels->button(0)->setText(tr("Off"));
        if (filter.levels.size() == 1)
            levels->button(1)->setText(tr("On"));
        connect(levels, &QButtonGroup::idClicked, this, [this, at](int level) { setLevel(at, level); });
        m_filters << levels;
    }
    table->setRowStretch(filters.size(), 1);
}

void FilterBox::refresh() {
    const auto levels = levelsOf(m_model.bank().sfx(m_model.sfx()).filters());
    for (int at = 0; at < m_filters.size(); ++at)
        m_filters[at]->button(levels[at])->setChecked(true);
}

void FilterBox::setLevel(int filter, int level) {
    auto levels = levelsOf(m_model.bank().sfx(m_model.sfx()).filters());
    if (std::exchange(levels[filter], level) == level)
        return;
    m_model.edit(tr("Change Filter"), [&](audio::Bank& bank) {
        bank.setFilters(m_model.sfx(), {levels[0] != 0, levels[1] != 0, levels[2], levels[3], levels[4]});
    });
}

} // namespace sfx
