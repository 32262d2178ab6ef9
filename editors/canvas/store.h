#pragma once

#include "canvas/surface.h"
#include "document/document.h"

namespace canvas {

class Colours;
class SharedMemory;

/// Where in the document a surface is kept.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(Surface surface) : m_surface(surface) {}

    Surface surface() const { return m_surface; }
    /// As DraftData has them.
    virtual const cart::Data& bytes() const = 0;
    virtual void write(const cart::Data& bytes, const document::Step& step) = 0;
    /// These two are for a level, whose bytes mean nothing.
    virtual const Block& cells() const;
    virtual void writeCells(const Block&, const document::Step&) {}
    /// What a cell holds where there is nothing.
    virtual uint8_t empty() const { return 0; }
    /// Whether such an edit has to wait for permits(), which may ask the user.
    virtual bool needsPermission(const cart::Data&, const cart::Data&) const { return false; }
    virtual bool permits(const cart::Data&) { return true; }

signals:
    void changed();

private:
    Surface m_surface;
};

/// The sheet or the map.
class DataStore : public Store {
public:
    DataStore(Surface surface, document::Document& document, SharedMemory& memory, const Colours& colours);

    const cart::Data& bytes() const override { return m_document.cart().data; }
    void write(const cart::Data& bytes, const document::Step& step) override { m_document.editData(bytes, step); }
    uint8_t empty() const override;
    bool needsPermission(const cart::Data& before, const cart::Data& after) const override;
    bool permits(const cart::Data& bytes) override;

private:
    document::Document& m_document;
    SharedMemory& m_memory;
    const Colours& m_colours;
};

/// A cart without a label shows a black one.
class LabelStore : public Store {
public:
    explicit LabelStore(document::Document& document);

    const cart::Data& bytes() const override { return m_bytes; }
    void write(const cart::Data& bytes, const document::Step& step) override;

private:
    void read();

    document::Document& m_document;
    cart::Data m_bytes{};
    /// The last gesture that began with no label.
    int m_firstGesture = 0;
};

} // namespace canvas
