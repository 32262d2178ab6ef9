#pragma once

#include "audio/editing/arrange.h"
#include "sound/sound_model.h"

#include <QCoreApplication>

namespace audio {
struct Clip;
}

namespace sound {

/// Changes whole sfx and patterns, and takes their names along. Where no number is given, it works on what the model's
/// page has open.
class Arranger {
    Q_DECLARE_TR_FUNCTIONS(sound::Arranger)

public:
    explicit Arranger(SoundModel& model) : m_model(model) {}

    /// As PICO-8's [sfx] text.
    void copy() const;
    void paste(const QString& text);
    void clear();
    void duplicate();
    /// By one place, up or down.
    void nudge(int places);

    /// Patterns, instruments, tables and the numerals in the code follow.
    void swapSfx(int from, int to);

    /// `to` is where the first of the selected ones ends up.
    void movePatterns(int to);
    void insertPatterns();
    void removePatterns();
    /// The sfx that it adds are named after their channels, as far as there are names, and numbered.
    void addPatterns(const QString& stepName, const audio::Clip& clip, int first, const QStringList& channelNames = {});
    void toggleMark(audio::PatternMark mark);
    void setChannelOn(int channel, bool on);
    /// Gives each of those channels of the open pattern a copy of its sfx, if another channel plays that too.
    void makeUnique(IndexSpan channels);

private:
    bool rearrange(const QString& stepName, const std::function<audio::Origins(audio::Bank&)>& change);
    /// These two give sentences for the notice.
    QStringList renumberInCode(int from, int to);
    QStringList renumberInTables(int from, int to);

    SoundModel& m_model;
};

} // namespace sound
