#pragma once

#include "audio/editing/bank.h"

#include <QColor>
#include <QString>

class QPainter;
class QRectF;

/// How the sound editors colour and word things.
namespace sound {

QColor faded(QColor colour, double opacity);
/// These suit the current theme.
QColor instrumentColour(const audio::Note& note);
QColor channelColour(int channel);

/// Such as "C#", and "C#2".
QString noteName(int pitch);
QString pitchName(int pitch);
bool isBlackKey(int pitch);
QString waveformName(int waveform);
QString effectName(audio::Effect effect);
/// Pitch, instrument, volume and effect, in words.
QString describe(const audio::Note& note);

QString twoDigits(int number);
QString durationText(int64_t ticks);
QString tempoText(int speed);

/// The notes of an sfx, or its waveform. They have their instruments' colours unless `colour` is valid.
void paintThumbnail(QPainter& painter, const QRectF& area, const audio::Bank& bank, int sfx, const QColor& colour = {});

} // namespace sound
