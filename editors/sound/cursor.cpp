#include "sound/cursor.h"

namespace sound {

namespace part = audio::part;

int partsOf(NoteField field) {
    return std::array{part::pitch, part::pitch, part::instrument, part::volume, part::effect}[static_cast<int>(field)];
}

Cursor::Cursor(SoundModel& model) : m_model(model) {
    connect(&model, &SoundModel::selectionChanged, this, &Cursor::followModel);
}

void Cursor::followModel() {
    const std::pair subject(m_model.page(), m_model.page() == Kind::Sfx ? m_model.sfx() : m_model.pattern());
    if (std::exchange(m_subject, subject) != subject)
        deselect();
}

std::optional<int> Cursor::sfxIn(int lane) const {
    return m_model.page() == Kind::Sfx ? m_model.sfx() : m_model.bank().sfxIn(m_model.pattern(), lane);
}

Cell Cursor::cell() const {
    return {std::min(m_cell.lane, laneCount() - 1), m_cell.row, m_cell.field};
}

Selection Cursor::selection() const {
    const Cell to = cell();
    const Cell from = m_anchor.value_or(to);
    Selection selection{IndexSpan::between(from.lane, to.lane), IndexSpan::between(from.row, to.row)};
    const IndexSpan fields = IndexSpan::between(static_cast<int>(from.field), static_cast<int>(to.field));
    if (selection.lanes.count == 1 && fields != IndexSpan{0, 1}) {
        selection.parts = 0;
        for (int field = fields.first; field < fields.end(); ++field)
            selection.parts |= partsOf(static_cast<NoteField>(field));
    }
    return selection;
}

void Cursor::moveTo(Cell cell, bool extend) {
    m_anchor = extend ? std::optional(m_anchor.value_or(this->cell())) : std::nullopt;
    // The music's lane is kept while an sfx is open.
    m_cell = {laneCount() == 1 ? m_cell.lane : std::clamp(cell.lane, 0, laneCount() - 1),
              std::clamp(cell.row, 0, audio::rowCount - 1), cell.field};
    emit moved();
}

void Cursor::moveBy(int rows, bool extend) {
    Cell to = cell();
    to.row = extend ? to.row + rows : (to.row + rows + audio::rowCount) % audio::rowCount;
    moveTo(to, extend);
}

void Cursor::select(IndexSpan lanes, IndexSpan rows) {
    moveTo({lanes.last(), rows.last()});
    moveTo({lanes.first, rows.first}, true);
}

void Cursor::deselect() {
    moveTo(cell());
}

} // namespace sound
