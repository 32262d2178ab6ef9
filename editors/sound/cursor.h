#pragma once

#include "sound/sound_model.h"

namespace sound {

/// The columns of a row in the tracker.
enum class NoteField { Note, Octave, Instrument, Volume, Effect };
constexpr int fieldCount = 5;

/// The bits of audio::part that a field shows.
int partsOf(NoteField field);

/// A lane is a channel of the open pattern, or the open sfx, which is lane 0.
struct Cell {
    int lane = 0, row = 0;
    NoteField field = NoteField::Note;

    bool operator==(const Cell&) const = default;
};

struct Selection {
    IndexSpan lanes, rows;
    /// Of audio::part.
    int parts = audio::part::all;
};

/// Where the next note goes, and which are selected. All views of notes share it.
class Cursor : public QObject {
    Q_OBJECT

public:
    explicit Cursor(SoundModel& model);

    int laneCount() const { return m_model.page() == Kind::Sfx ? 1 : audio::channelCount; }
    /// Empty for a channel that is off.
    std::optional<int> sfxIn(int lane) const;

    Cell cell() const;
    bool hasSelection() const { return m_anchor.has_value(); }
    /// The cursor's own cell if there is none. Within the first field alone, it takes whole notes.
    Selection selection() const;

    void moveTo(Cell cell, bool extend = false);
    /// Goes round at the ends, unless it extends.
    void moveBy(int rows, bool extend = false);
    void select(IndexSpan lanes, IndexSpan rows);
    void deselect();

    /// Whether commands such as Delete are about notes, or else about the whole sfx or patterns.
    bool isInUse() const { return m_inUse; }
    void setInUse(bool inUse) { m_inUse = inUse; }

signals:
    void moved();

private:
    void followModel();

    SoundModel& m_model;
    Cell m_cell;
    std::optional<Cell> m_anchor;
    /// What the selection was made in.
    std::pair<Kind, int> m_subject{Kind::Sfx, 0};
    bool m_inUse = true;
};

} // namespace sound
