#include "canvas/store.h"

#include "canvas/colours.h"
#include "canvas/shared_memory.h"

namespace canvas {

using document::Document;

const Block& Store::cells() const {
    static const Block none;
    return none;
}

DataStore::DataStore(Surface surface, Document& document, SharedMemory& memory, const Colours& colours)
    : Store(surface), m_document(document), m_memory(memory), m_colours(colours) {
    connect(&document, &Document::dataEdited, this, &Store::changed);
    connect(&document, &Document::cartReplaced, this, &Store::changed);
}

uint8_t DataStore::empty() const {
    return surface() == Surface::Sheet ? m_colours.transparent() : 0;
}

bool DataStore::needsPermission(const cart::Data& before, const cart::Data& after) const {
    return m_memory.threatened(surface(), before, after).any();
}

bool DataStore::permits(const cart::Data& bytes) {
    return m_memory.permits(surface(), bytes);
}

LabelStore::LabelStore(Document& document) : Store(Surface::Label), m_document(document) {
    connect(&document, &Document::labelChanged, this, &LabelStore::read);
    connect(&document, &Document::cartReplaced, this, &LabelStore::read);
    connect(&document, &Document::opened, this, &LabelStore::read);
    read();
}

void LabelStore::read() {
    std::ranges::copy(m_document.cart().label.value_or(cart::Picture()), m_bytes.begin());
    emit changed();
}

void LabelStore::write(const cart::Data& bytes, const document::Step& step) {
    cart::Picture label;
    std::copy_n(bytes.begin(), label.size(), label.begin());
    if (!m_document.cart().label)
        m_firstGesture = step.gesture;
    const bool staysAway = step.gesture == m_firstGesture && label == cart::Picture();
    m_document.setLabel(staysAway ? std::nullopt : std::optional(label), step);
}

} // namespace canvas
