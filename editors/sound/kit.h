#pragma once

#include "sound/arranger.h"
#include "sound/note_entry.h"

namespace sound {

/// All that the sound editors share. It must outlive their widgets.
struct Kit {
    Kit(document::Document& document, NoteEntry::PositionOf positionOf)
        : desk(document), entry(desk, cursor, transport, notes, std::move(positionOf)) {}

    Desk desk;
    Cursor cursor{desk};
    Transport transport{desk, cursor};
    NoteEditor notes{desk, cursor, transport};
    Arranger arranger{desk};
    NoteEntry entry;
};

} // namespace sound
