#include "sound/note_editor.h"

#include "audio/editing/arrange.h"
#include "cart/model/error.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QMimeData>

namespace sound {
namespace {

using audio::Note;
using audio::Rows;
using Notes = std::span<Note>;
namespace part = audio::part;

/// Words of 16 bits: the parts, the number of rows, and then the notes of each lane.
constexpr auto notesFormat = "application/x-cartwright-notes-1";

} // namespace

Rows NoteEditor::rows(int lane) const {
    const auto sfx = m_cursor.sfxIn(lane);
    return sfx && !m_model.bank().sfx(*sfx).isDrawnWave() ? m_model.bank().rows(*sfx) : Rows{};
}

bool NoteEditor::editLanes(const QString& stepName, IndexSpan lanes, const LaneChange& change, int gesture) {
    const auto changeAll = [&](audio::Bank& bank) {
        std::optional<audio::Slots> free;
        for (int lane = lanes.first; lane < lanes.end(); ++lane) {
            // From the notes as they were, so that an sfx which is in two lanes changes once.
            Rows notes = rows(lane);
            change(lane, notes);
            auto sfx = m_cursor.sfxIn(lane);
            if (notes == rows(lane) || (!sfx && std::ranges::none_of(notes, &Note::volume)))
                continue;
            if (!sfx) {
                free = free.value_or(m_model.freeSlots());
                sfx = audio::openChannel(bank, m_model.pattern(), lane, *free);
            }
            if (bank.sfx(*sfx).isDrawnWave())
                throw cart::Error(cart::Message::tr("SFX %1 is a drawn waveform, and has no notes.").arg(*sfx));
            bank.setRows(*sfx, notes);
        }
    };
    return m_model.edit(stepName, changeAll, gesture);
}

bool NoteEditor::editLane(const QString& stepName, int lane, const Change& change, int gesture) {
    return editLanes(stepName, {lane, 1}, [&](int, Rows& notes) { change(notes); }, gesture);
}

bool NoteEditor::editSelection(const QString& stepName, const std::function<void(Notes)>& change) {
    const Selection selection = m_cursor.selection();
    return editLanes(stepName, selection.lanes, [&](int, Rows& notes) {
        change(Notes(notes).subspan(selection.rows.first, selection.rows.count));
    });
}

void NoteEditor::audition(int lane, int row) {
    if (rows(lane)[row].volume > 0)
        m_playback.playNote(*m_cursor.sfxIn(lane), row);
}

Note NoteEditor::brushed(int pitch, Qt::KeyboardModifiers modifiers) const {
    const NoteBrush& brush = m_model.brush();
    Note note = brush.note;
    note.pitch = std::clamp(pitch, 0, audio::pitchCount - 1);
    if (brush.snaps != modifiers.testFlag(Qt::ControlModifier))
        note.pitch = brush.scale.snap(note.pitch);
    return note;
}

void NoteEditor::setParts(const Note& from, int parts, bool everyRow) {
    const Selection selection = m_cursor.selection();
    const IndexSpan span = everyRow ? IndexSpan{0, audio::rowCount} : selection.rows;
    editLanes(tr("Change Notes"), selection.lanes, [&](int, Rows& notes) {
        for (Note& note : Notes(notes).subspan(span.first, span.count)) {
            // A single silent row can be given its volume back.
            if (note.volume > 0 || (span.count == 1 && parts == part::volume))
                note = audio::withParts(note, from, parts);
        }
    });
}

void NoteEditor::typeDigit(int digit) {
    const Cell cell = m_cursor.cell();
    if (cell.field == NoteField::Octave) {
        editSelection(tr("Change Octave"), [digit](Notes notes) {
            for (Note& note : notes)
                audio::transpose({&note, 1}, (digit - note.pitch / audio::octaveSize) * audio::octaveSize);
        });
    } else {
        setParts({0, digit, digit, static_cast<audio::Effect>(digit), m_model.brush().note.custom},
                 partsOf(cell.field));
    }
    audition(cell.lane, cell.row);
    if (!m_cursor.hasSelection())
        m_cursor.moveBy(m_model.brush().step);
}

void NoteEditor::clear() {
    const int parts = m_cursor.selection().parts == part::effect ? part::effect : part::all;
    editSelection(tr("Clear Notes"), [parts](Notes notes) {
        for (Note& note : notes)
            note = audio::withParts(note, {}, parts);
    });
}

void NoteEditor::backspace() {
    const Cell cell = m_cursor.cell();
    if (!m_cursor.hasSelection() && cell.row > 0 && rows(cell.lane)[cell.row].volume == 0)
        m_cursor.moveBy(-std::clamp(m_model.brush().step, 1, cell.row));
    clear();
}

void NoteEditor::insertRows() {
    const Selection selection = m_cursor.selection();
    editLanes(tr("Insert Rows"), selection.lanes, [span = selection.rows](int, Rows& notes) {
        std::shift_right(notes.begin() + span.first, notes.end(), span.count);
        std::fill_n(notes.begin() + span.first, span.count, Note());
    });
}

void NoteEditor::removeRows() {
    const Selection selection = m_cursor.selection();
    editLanes(tr("Remove Rows"), selection.lanes, [span = selection.rows](int, Rows& notes) {
        std::shift_left(notes.begin() + span.first, notes.end(), span.count);
        std::fill(notes.end() - span.count, notes.end(), Note());
    });
    m_cursor.moveTo({m_cursor.cell().lane, selection.rows.first, m_cursor.cell().field});
}

void NoteEditor::transpose(int semitones) {
    if (editSelection(tr("Transpose"), [semitones](Notes notes) { audio::transpose(notes, semitones); }))
        audition(m_cursor.cell().lane, m_cursor.cell().row);
}

void NoteEditor::interpolate() {
    editSelection(tr("Interpolate"), [this](Notes notes) { audio::interpolate(notes, m_cursor.selection().parts); });
}

void NoteEditor::snapToScale() {
    editSelection(tr("Snap to Scale"), [this](Notes notes) {
        for (Note& note : notes)
            note.pitch = note.volume > 0 ? m_model.brush().scale.snap(note.pitch) : note.pitch;
    });
}

void NoteEditor::copy() const {
    const Selection selection = m_cursor.selection();
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << static_cast<quint16>(selection.parts) << static_cast<quint16>(selection.rows.count);
    for (int lane = selection.lanes.first; lane < selection.lanes.end(); ++lane) {
        for (int row = selection.rows.first; row < selection.rows.end(); ++row)
            out << static_cast<quint16>(rows(lane)[row].pack());
    }
    auto* data = new QMimeData;
    data->setData(notesFormat, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
}

bool NoteEditor::paste(const QMimeData& clipboard) {
    const QByteArray bytes = clipboard.data(notesFormat);
    QDataStream in(bytes);
    const auto word = [&in] {
        quint16 value = 0;
        in >> value;
        return value;
    };
    const int parts = word();
    const int count = word();
    if (count < 1 || count > audio::rowCount || bytes.size() < 4 + 2 * count)
        return false;
    const Selection to = m_cursor.selection();
    const int laneCount = std::min<int>((bytes.size() - 4) / 2 / count, m_cursor.laneCount() - to.lanes.first);
    const IndexSpan lanes{to.lanes.first, laneCount};
    const IndexSpan span{to.rows.first, std::min(count, audio::rowCount - to.rows.first)};
    const bool done = editLanes(tr("Paste Notes"), lanes, [&](int, Rows& notes) {
        for (int row = span.first; row < span.first + count; ++row) {
            if (const Note note = Note::unpack(word()); span.has(row))
                notes[row] = audio::withParts(notes[row], note, parts);
        }
    });
    // So that pasting again carries on from here.
    if (done)
        m_cursor.moveTo({lanes.first, span.end() % audio::rowCount, m_cursor.cell().field});
    return true;
}

} // namespace sound
