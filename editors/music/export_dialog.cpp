#include "music/export_dialog.h"

#include "audio/editing/render.h"
#include "audio/synth/song.h"
#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "sound/controls.h"
#include "sound/look.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace music {
namespace {

using common::grid;
using sound::Kind;

/// The entries of the first box.
enum What { Song, OneSfx, EverySfx, EveryChannel };

} // namespace

ExportDialog::ExportDialog(const sound::SoundModel& model, bool isMidi, QWidget* parent)
    : QDialog(parent), m_model(model), m_what(new QComboBox),
      m_number(new sound::NumberBox({"number", tr("Number"), tr("The SFX, or the song's first pattern")}, 0,
                                    audio::sfxCount - 1)),
      m_turns(new sound::NumberBox(
          {"turns", tr("Turns of the loop"), tr("What loops for ever ends after so many turns")}, 1, audio::maxTurns)),
      m_length(sound::caption()) {
    setWindowTitle(isMidi ? tr("Export MIDI") : tr("Export WAV"));
    sound::applyNaming(m_what, {"what", tr("Export"), tr("What to export")});
    m_what->addItem(tr("The song from a pattern"));
    if (!isMidi) {
        m_what->addItems({tr("One SFX"), tr("Every SFX, a file for each"), tr("The song, a file for each channel")});
        m_what->setCurrentIndex(model.page() == Kind::Sfx ? OneSfx : Song);
    }
    m_turns->setValue(2);
    m_length->setObjectName("length");
    m_length->setWordWrap(true);
    m_length->setMinimumSize(80 * grid, 2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    auto* form = new QFormLayout(this);
    for (QWidget* control : QList<QWidget*>{m_what, m_number, m_turns})
        form->addRow(control->accessibleName(), control);
    form->addRow(m_length);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_what, &QComboBox::currentIndexChanged, this, &ExportDialog::chooseNumber);
    connect(m_number, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_turns, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    chooseNumber();
}

ExportDialog::Choice ExportDialog::choice() const {
    const int what = m_what->currentIndex();
    return {what == Song || what == EveryChannel ? Kind::Pattern : Kind::Sfx, m_number->value(), m_turns->value(),
            what == EverySfx, what == EveryChannel};
}

void ExportDialog::chooseNumber() {
    m_number->setValue(choice().kind == Kind::Sfx ? m_model.sfx()
                                                  : audio::songStart(m_model.bank().ram(), m_model.pattern()));
    refresh();
}

void ExportDialog::refresh() {
    const audio::Bank& bank = m_model.bank();
    const auto [kind, number, turns, isEverySfx, isEveryChannel] = choice();
    const bool loops = kind == Kind::Sfx ? bank.sfx(number).loops() : !audio::Song(bank.ram(), number).loop.empty();
    m_number->setEnabled(!isEverySfx);
    m_turns->setEnabled(loops || isEverySfx);
    try {
        if (isEverySfx) {
            m_length->setText(tr("Each SFX that has notes gets a file, with its number after the name."));
        } else {
            const int64_t ticks = (kind == Kind::Sfx ? audio::checkSfx : audio::checkSong)(bank, number, turns);
            m_length->setText((loops ? tr("It loops, and will be ended after %1.") : tr("It lasts %1."))
                                  .arg(sound::durationText(ticks)));
        }
        m_export->setEnabled(true);
    } catch (const cart::Error& error) {
        m_length->setText(common::translated(error.message()));
        m_export->setEnabled(false);
    }
}

} // namespace music
