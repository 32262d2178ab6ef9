#include "sound/brush_bar.h"

#include "common/icons.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "sound/controls.h"
#include "sound/look.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

namespace sound {
namespace {

using audio::Effect;
using common::grid;
namespace part = audio::part;

constexpr int choiceCount = 8, choiceHeight = 30;

QString withHint(const QString& choice) {
    return choice + '\n' + BrushBar::tr("For new notes and selected ones. Shift-click: for all the notes of the SFX.");
}

} // namespace

QIcon effectIcon(Effect effect) {
    return common::icon(QStringLiteral("sound-effect-%1").arg(static_cast<int>(effect)));
}

BrushBar::BrushBar(SoundContext& context)
    : m_context(context), m_custom(textButton(tr("SFX"),
                                              {"customInstruments", tr("Use SFX as instruments"),
                                               tr("Use SFX 0-7 as the instruments, in place of the eight waveforms")},
                                              true)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    QHBoxLayout* bar = addBar(column);
    QStringList volumes;
    QStringList effects;
    for (int at = 0; at < choiceCount; ++at) {
        volumes << withHint(tr("Volume %1").arg(at));
        effects << withHint(tr("Effect %1: %2").arg(at).arg(effectName(static_cast<Effect>(at))));
        m_waveIcons << common::icon(QStringLiteral("sound-wave-%1").arg(at));
    }
    bar->addWidget(caption(tr("Instrument")));
    m_instruments = addChoices(bar, "instrument", QStringList(choiceCount, {}), {6 * grid, choiceHeight});
    bar->addWidget(m_custom);
    bar->addSpacing(2 * grid);
    bar->addWidget(caption(tr("Volume")));
    m_volumes = addChoices(bar, "volume", volumes, {5 * grid, choiceHeight});
    // A brush without volume would only erase.
    m_volumes->button(0)->hide();
    bar->addSpacing(2 * grid);
    bar->addWidget(caption(tr("Effect")));
    m_effects = addChoices(bar, "effect", effects, {6 * grid, choiceHeight});
    for (int at = 0; at < choiceCount; ++at)
        m_effects->button(at)->setIcon(effectIcon(static_cast<Effect>(at)));
    bar->addStretch();

    connect(m_instruments, &QButtonGroup::idClicked, this,
            [this](int id) { choose({.waveform = id, .custom = m_custom->isChecked()}, part::instrument); });
    connect(m_volumes, &QButtonGroup::idClicked, this, [this](int id) { choose({.volume = id}, part::volume); });
    connect(m_effects, &QButtonGroup::idClicked, this,
            [this](int id) { choose({.effect = static_cast<Effect>(id)}, part::effect); });
    connect(m_custom, &QToolButton::clicked, this, [this](bool custom) {
        NoteBrush brush = m_context.model.brush();
        brush.note.custom = custom;
        m_context.model.setBrush(brush);
    });
    connect(&context.model, &SoundModel::brushChanged, this, &BrushBar::refresh);
    connect(&context.model, &SoundModel::selectionChanged, this, &BrushBar::refresh);
}

void BrushBar::showEvent(QShowEvent*) {
    refresh();
}

void BrushBar::choose(const audio::Note& from, int parts) {
    NoteBrush brush = m_context.model.brush();
    brush.note = audio::withParts(brush.note, from, parts);
    m_context.model.setBrush(brush);
    const bool everyRow = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    if (everyRow || m_context.cursor.hasSelection())
        m_context.notes.setParts(from, parts, everyRow);
}

void BrushBar::refresh() {
    const audio::Note& note = m_context.model.brush().note;
    m_custom->setChecked(note.custom);
    m_instruments->button(note.waveform)->setChecked(true);
    m_volumes->button(note.volume)->setChecked(true);
    m_effects->button(static_cast<int>(note.effect))->setChecked(true);
    for (int at = 0; at < choiceCount; ++at) {
        QAbstractButton* button = m_instruments->button(at);
        const QString name = note.custom ? tr("Instrument: SFX %1 %2").arg(at).arg(m_context.model.name(Kind::Sfx, at))
                                         : tr("Instrument %1: %2").arg(at).arg(waveformName(at));
        if (name == button->accessibleName())
            continue;
        button->setIcon(note.custom ? QIcon() : m_waveIcons[at]);
        button->setAccessibleName(name);
        button->setToolTip(common::plainTip(withHint(name)));
    }
}

} // namespace sound
