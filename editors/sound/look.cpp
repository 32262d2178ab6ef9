#include "sound/look.h"

#include "audio/editing/note_edits.h"
#include "audio/synth/song.h"
#include "common/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace sound {
namespace {

using common::Theme;

class NoteTexts {
    Q_DECLARE_TR_FUNCTIONS(sound::NoteTexts)
};

QColor themed(QRgb colour) {
    return Theme::current().kind == Theme::Kind::Dark ? QColor(colour) : QColor(colour).darker(130);
}

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor instrumentColour(const audio::Note& note) {
    // PICO-8's hues for them, which the icons have too.
    constexpr std::array<QRgb, 8> colours{0xff4d79, 0xff9a1f, 0xe0c020, 0x2fc95a,
                                          0x29adff, 0xa08ee0, 0xf07fd0, 0xe0a080};
    return themed(note.custom ? 0x2cc9b8 : colours[note.waveform]);
}

QColor channelColour(int channel) {
    return themed(std::array<QRgb, audio::channelCount>{0x29adff, 0xff77a8, 0x3ddc78, 0xffa300}[channel]);
}

QString noteName(int pitch) {
    return std::array{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}[pitch % audio::octaveSize];
}

QString pitchName(int pitch) {
    return noteName(pitch) + QString::number(pitch / audio::octaveSize);
}

bool isBlackKey(int pitch) {
    return audio::Scale{0b0101'0100'1010}.has(pitch);
}

QString waveformName(int waveform) {
    return std::array{NoteTexts::tr("Triangle"), NoteTexts::tr("Tilted saw"), NoteTexts::tr("Saw"),
                      NoteTexts::tr("Square"),   NoteTexts::tr("Pulse"),      NoteTexts::tr("Organ"),
                      NoteTexts::tr("Noise"),    NoteTexts::tr("Phaser")}[waveform];
}

QString effectName(audio::Effect effect) {
    return std::array{NoteTexts::tr("No effect"),     NoteTexts::tr("Slide"),        NoteTexts::tr("Vibrato"),
                      NoteTexts::tr("Drop"),          NoteTexts::tr("Fade in"),      NoteTexts::tr("Fade out"),
                      NoteTexts::tr("Fast arpeggio"), NoteTexts::tr("Slow arpeggio")}[static_cast<int>(effect)];
}

QString describe(const audio::Note& note) {
    if (note.volume == 0)
        return NoteTexts::tr("Silent");
    return NoteTexts::tr("%1 · %2 · Volume %3 · %4")
        .arg(pitchName(note.pitch),
             note.custom ? NoteTexts::tr("SFX %1").arg(note.waveform) : waveformName(note.waveform),
             QString::number(note.volume), effectName(note.effect));
}

QString twoDigits(int number) {
    return QStringLiteral("%1").arg(number, 2, 10, QChar('0'));
}

QString durationText(int64_t ticks) {
    const double seconds = audio::secondsOf(ticks);
    return NoteTexts::tr("%L1 s").arg(seconds, 0, 'f', seconds < 1 ? 2 : 1);
}

QString tempoText(int speed) {
    return NoteTexts::tr("%L1 BPM").arg(audio::beatsPerMinute(speed), 0, 'f', 0);
}

void paintThumbnail(QPainter& painter, const QRectF& area, const audio::Bank& bank, int sfx, const QColor& colour) {
    if (bank.sfx(sfx).isDrawnWave()) {
        const double width = area.width() / audio::waveSize;
        for (int at = 0; at < audio::waveSize; ++at) {
            const QRectF bar(area.left() + at * width, area.center().y(), width,
                             -bank.sfx(sfx).sample(at) * area.height() / 256);
            painter.fillRect(bar.normalized(), colour.isValid() ? colour : instrumentColour({.custom = true}));
        }
        return;
    }
    const audio::Rows rows = bank.rows(sfx);
    int low = audio::pitchCount;
    int high = 0;
    for (const audio::Note& note : rows) {
        low = note.volume > 0 ? std::min(low, note.pitch) : low;
        high = note.volume > 0 ? std::max(high, note.pitch) : high;
    }
    // The notes fill the height, unless they lie close together.
    const double range = std::max(high - low, audio::octaveSize);
    const double width = area.width() / audio::rowCount;
    constexpr int thickness = 2;
    for (int row = 0; row < audio::rowCount; ++row) {
        const double height = 0.5 + (rows[row].pitch - (low + high) / 2.0) / range;
        if (rows[row].volume > 0) {
            painter.fillRect(QRectF(area.left() + row * width,
                                    area.bottom() - thickness - height * (area.height() - thickness), width, thickness),
                             colour.isValid() ? colour : instrumentColour(rows[row]));
        }
    }
}

} // namespace sound
