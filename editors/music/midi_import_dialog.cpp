#include "music/midi_import_dialog.h"

#include "common/theme.h"
#include "sound/controls.h"
#include "sound/look.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace music {
namespace {

using audio::MidiFit;
using common::grid;
using Fate = MidiFit::Fate;

/// Every note of the song: in its channel's colour if it is heard, and else as an error.
class FitPicture : public QWidget {
public:
    explicit FitPicture(const MidiFit& fit) : m_fit(fit) {
        setAccessibleName(MidiImportDialog::tr("The notes of the file"));
        setToolTip(MidiImportDialog::tr("Notes that will be heard have their channel's colour. Grey ones do not fit."));
        setMinimumSize(150 * grid, 2 * audio::pitchCount + 8 * grid);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const common::Theme theme = common::Theme::current();
        QPainter painter(this);
        painter.fillRect(rect(), theme.base);
        const int64_t keptRows = std::ssize(m_fit.clip.patterns) * audio::rowCount;
        int64_t rows = std::max<int64_t>(keptRows, 1);
        for (const MidiFit::Placed& note : m_fit.notes)
            rows = std::max(rows, note.endRow);
        const double scale = width() / static_cast<double>(rows);
        const double key = height() / static_cast<double>(audio::pitchCount);
        painter.fillRect(QRectF(keptRows * scale, 0, width(), height()), sound::faded(theme.error, 0.12));
        for (int64_t row = audio::rowCount; row <= keptRows; row += audio::rowCount)
            painter.fillRect(QRectF(row * scale, 0, 1, height()), theme.border);
        for (const bool heard : {false, true}) {
            for (const MidiFit::Placed& note : m_fit.notes) {
                if ((note.fate <= Fate::MovedOctave) != heard)
                    continue;
                painter.fillRect(QRectF(note.row * scale, height() - (note.pitch + 1) * key,
                                        std::max((note.endRow - note.row) * scale - 1, 1.0), key),
                                 heard ? sound::channelColour(note.channel) : theme.faint);
            }
        }
    }

private:
    const MidiFit& m_fit;
};

} // namespace

MidiImportDialog::MidiImportDialog(const sound::SoundModel& model, audio::MidiSong song, QWidget* parent)
    : QDialog(parent), m_model(model), m_song(std::move(song)),
      m_beatRows(new sound::NumberBox(
          {"beatRows", tr("Rows per beat"), tr("More rows keep quicker notes, and use up more SFX")}, 1, 16)),
      m_transpose(new sound::NumberBox({"transpose", tr("Transpose"), tr("In semitones; drums stay")}, -36, 36)),
      m_firstPattern(new sound::NumberBox(
          {"firstPattern", tr("First pattern"), tr("Only empty patterns are filled, from this one on")}, 0,
          audio::patternCount - 1)),
      m_picture(new FitPicture(m_fit)), m_summary(new QLabel) {
    setWindowTitle(tr("Import MIDI"));
    const audio::MidiPlan plan = audio::suggestPlan(m_song, model.bank());
    auto* channels = new QFormLayout;
    for (int channel = 0; channel < audio::channelCount; ++channel) {
        m_parts << newPartBox(channel, plan.parts[channel]);
        m_waveforms << newWaveformBox(channel);
        auto* row = new QHBoxLayout;
        row->addWidget(m_parts.back(), 1);
        row->addWidget(m_waveforms.back());
        channels->addRow(m_parts.back()->accessibleName(), row);
    }
    auto* numbers = new QFormLayout;
    for (const auto& [box, value] : {std::pair(m_beatRows, plan.beatRows), std::pair(m_transpose, plan.transpose),
                                     std::pair(m_firstPattern, plan.firstPattern)}) {
        box->setValue(value);
        box->setFixedWidth(16 * grid);
        numbers->addRow(box->accessibleName(), box);
        connect(box, &QSpinBox::valueChanged, this, &MidiImportDialog::refit);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_summary->setObjectName("summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMinimumHeight(5 * fontMetrics().lineSpacing());

    auto* choices = new QHBoxLayout;
    choices->addLayout(channels, 1);
    choices->addSpacing(4 * grid);
    choices->addLayout(numbers);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addWidget(m_picture, 1);
    column->addWidget(m_summary);
    column->addWidget(buttons);
    refit();
}

int MidiImportDialog::firstPattern() const {
    return m_firstPattern->value();
}

QStringList MidiImportDialog::channelNames() const {
    QStringList names;
    for (const QComboBox* box : m_parts)
        names << box->currentData().toString();
    return names;
}

QComboBox* MidiImportDialog::newPartBox(int channel, int part) {
    auto* box = new QComboBox;
    sound::applyNaming(box, {QStringLiteral("part.%1").arg(channel), tr("Channel %1").arg(channel),
                             tr("Give one part several channels to keep its chords")});
    QPixmap swatch(3 * grid, 3 * grid);
    swatch.fill(sound::channelColour(channel));
    box->addItem(tr("Nothing"));
    for (const audio::MidiPart& each : m_song.parts) {
        const QString name = QString::fromStdString(each.name).simplified();
        const QString unnamed =
            each.channel == audio::MidiPart::drumChannel ? tr("Drums") : tr("Part %1").arg(box->count());
        box->addItem(swatch,
                     tr("%1 (notes: %2)").arg(name.isEmpty() ? unnamed : name, QString::number(each.notes.size())),
                     name.isEmpty() ? unnamed : name);
    }
    box->setCurrentIndex(part + 1);
    connect(box, &QComboBox::currentIndexChanged, this, &MidiImportDialog::refit);
    return box;
}

QComboBox* MidiImportDialog::newWaveformBox(int channel) {
    auto* box = new QComboBox;
    sound::applyNaming(box, {QStringLiteral("waveform.%1").arg(channel), tr("Instrument"), tr("Instrument")});
    box->addItem(tr("As in the file"));
    for (int waveform = 0; waveform < audio::instrumentCount; ++waveform)
        box->addItem(sound::waveformName(waveform), waveform);
    connect(box, &QComboBox::currentIndexChanged, this, &MidiImportDialog::refit);
    return box;
}

void MidiImportDialog::refit() {
    audio::MidiPlan plan{
        .beatRows = m_beatRows->value(), .transpose = m_transpose->value(), .firstPattern = firstPattern()};
    for (int channel = 0; channel < audio::channelCount; ++channel) {
        plan.parts[channel] = m_parts[channel]->currentIndex() - 1;
        if (const QVariant waveform = m_waveforms[channel]->currentData(); waveform.isValid())
            plan.waveforms[channel] = waveform.toInt();
    }
    m_fit = audio::fitMidi(m_song, plan, m_model.bank(), m_model.freeSlots());
    m_summary->setText(summary());
    m_import->setEnabled(!m_fit.clip.patterns.empty());
    m_picture->update();
}

QString MidiImportDialog::summary() const {
    QStringList lines{tr("%1 of %2 notes fit. Patterns: %3. SFX: %4 of the %5 that are free. Speed %6: %L7 BPM for the "
                         "file's %L8.")
                          .arg(m_fit.count(Fate::Kept) + m_fit.count(Fate::MovedOctave))
                          .arg(m_fit.notes.size())
                          .arg(m_fit.clip.patterns.size())
                          .arg(m_fit.clip.sounds.size())
                          .arg(m_model.freeSlots().count())
                          .arg(m_fit.speed)
                          .arg(qRound(60 / audio::secondsOf(m_fit.speed * m_beatRows->value())))
                          .arg(qRound(60e6 / m_song.microsecondsPerBeat))};
    const QList<std::pair<int, QString>> losses{
        {m_fit.count(Fate::NoChannel), tr("Left out, as their part has no channel: %1")},
        {m_fit.count(Fate::InChord), tr("Left out, as their channel has another note on that row: %1")},
        {m_fit.count(Fate::NoPattern), tr("Left out, as the empty patterns run out: %1")},
        {m_fit.count(Fate::NoSfx), tr("Left out, as the free SFX run out: %1")},
        {m_fit.count(Fate::MovedOctave), tr("Moved by octaves into PICO-8's range: %1")},
        {m_fit.offGrid, tr("Moved to the nearest row: %1")},
        {m_song.tempoChanges, tr("Changes of tempo that are ignored: %1")}};
    for (const auto& [count, text] : losses) {
        if (count > 0)
            lines << text.arg(count);
    }
    return lines.join('\n');
}

} // namespace music
