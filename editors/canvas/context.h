#pragma once

#include "canvas/colours.h"
#include "canvas/shared_memory.h"
#include "common/action_registry.h"
#include "document/document.h"
#include "document/links.h"

namespace canvas {

/// What the art pages have in common. It outlives them all.
struct ArtContext {
    document::Document& document;
    document::Links& links;
    common::ActionRegistry& actions;
    Colours& colours;
    SharedMemory& memory;

    const cart::Data& data() const { return document.cart().data; }

    /// Calls `run` whenever the sheet or the map may look different.
    template <typename Run>
    void onArtChanged(const QObject* receiver, Run run) const {
        using document::Document;
        QObject::connect(&document, &Document::dataEdited, receiver, run);
        QObject::connect(&document, &Document::cartReplaced, receiver, run);
        QObject::connect(&document, &Document::opened, receiver, run);
        QObject::connect(&colours, &Colours::changed, receiver, run);
    }
};

} // namespace canvas
