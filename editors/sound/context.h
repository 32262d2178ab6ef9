#pragma once

#include "sound/arranger.h"
#include "sound/note_entry.h"

namespace sound {

/// All that the sound editors share. It must outlive their widgets.
struct SoundContext {
    SoundContext(document::Document& document, NoteEntry::PositionOf positionOf)
        : model(document), entry(model, cursor, playback, notes, std::move(positionOf)) {}

    SoundModel model;
    Cursor cursor{model};
    Playback playback{model, cursor};
    NoteEditor notes{model, cursor, playback};
    Arranger arranger{model};
    NoteEntry entry;
};

} // namespace sound
