#include "canvas/shared_memory.h"

#include "document/document.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QPushButton>

#include <bit>
#include <span>

namespace canvas {
namespace {

using document::Document;

int addressOf(int band) {
    return cart::layout::sharedMap + band * SharedMemory::bandSize;
}

std::span<const uint8_t> bytesOf(const cart::Data& data, int band) {
    return std::span(data).subspan(addressOf(band), SharedMemory::bandSize);
}

bool isBlank(const cart::Data& data, int band) {
    return std::ranges::max(bytesOf(data, band)) == 0;
}

int own(Surface surface) {
    return static_cast<int>(surface);
}

int other(Surface surface) {
    return 1 - own(surface);
}

} // namespace

SharedMemory::SharedMemory(Document& document, QWidget* owner) : QObject(owner), m_document(document), m_owner(owner) {
    connect(&document, &Document::dataEdited, this, &SharedMemory::follow);
    connect(&document, &Document::cartReplaced, this, &SharedMemory::restart);
    connect(&document, &Document::opened, this, [this] {
        m_trusted = {};
        restart();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        for (Band& band : m_bands) {
            for (std::optional<int>& permittedAt : band.permittedAt) {
                if (permittedAt >= index)
                    permittedAt.reset();
            }
        }
    });
    restart();
}

void SharedMemory::restart() {
    for (int index = 0; index < bandCount; ++index) {
        const bool blank = isBlank(m_document.cart().data, index);
        m_bands[index] = {blank, !blank, {}, {}};
    }
}

void SharedMemory::follow(const document::DataEdit& edit) {
    const Surface writer = edit.editor == nameOf(Surface::Map) ? Surface::Map : Surface::Sheet;
    for (int index = 0; index < bandCount; ++index) {
        if (!edit.touches(addressOf(index), bandSize))
            continue;
        Band& band = m_bands[index];
        if (band.isBlank && !edit.isReplayed)
            band = {};
        band.isBlank = isBlank(m_document.cart().data, index);
        band.isFromFile |= edit.editor != nameOf(writer);
        band.isWritten[own(writer)] = true;
        band.permittedAt[other(writer)].reset();
    }
}

SharedMemory::Bands SharedMemory::changed(const cart::Data& before, const cart::Data& after) {
    Bands bands;
    for (int index = 0; index < bandCount; ++index)
        bands[index] = !std::ranges::equal(bytesOf(before, index), bytesOf(after, index));
    return bands;
}

SharedMemory::Bands SharedMemory::heldBy(Surface surface) const {
    Bands bands;
    for (int index = 0; index < bandCount; ++index) {
        const Band& band = m_bands[index];
        bands[index] = !band.isBlank && !band.isFromFile && !band.isWritten[other(surface)];
    }
    return bands;
}

SharedMemory::Bands SharedMemory::inDoubt() const {
    Bands bands = ~(heldBy(Surface::Sheet) | heldBy(Surface::Map));
    for (int index = 0; index < bandCount; ++index)
        bands[index] = bands[index] && !m_bands[index].isBlank;
    return bands;
}

SharedMemory::Bands SharedMemory::likelyMap() const {
    const cart::Data& data = m_document.cart().data;
    std::bitset<cart::spriteCount> upperTiles;
    for (int address = cart::layout::map; address < cart::layout::flags; ++address)
        upperTiles.set(data[address]);
    Bands bands = inDoubt();
    for (int index = 0; index < bandCount; ++index) {
        const auto bytes = bytesOf(data, index);
        const auto foreign = std::ranges::count_if(bytes, [&](uint8_t tile) { return tile && !upperTiles[tile]; });
        if (4 * foreign > bandSize - std::ranges::count(bytes, 0))
            bands.reset(index);
    }
    return bands | heldBy(Surface::Map);
}

void SharedMemory::assign(Bands bands, Surface surface) {
    for (int index = 0; index < bandCount; ++index) {
        if (!bands[index])
            continue;
        m_bands[index].isFromFile = false;
        m_bands[index].isWritten = {};
        m_bands[index].isWritten[own(surface)] = true;
    }
}

SharedMemory::Bands SharedMemory::threatened(Surface surface, const cart::Data& before, const cart::Data& after) const {
    Bands bands = m_trusted[own(surface)] ? Bands() : changed(before, after);
    for (int index = 0; index < bandCount; ++index) {
        const Band& band = m_bands[index];
        if (isBlank(before, index) || band.permittedAt[own(surface)] ||
            !(band.isFromFile || band.isWritten[other(surface)]))
            bands.reset(index);
    }
    return bands;
}

bool SharedMemory::permits(Surface surface, const cart::Data& data) {
    const cart::Data before = m_document.cart().data;
    const Bands bands = threatened(surface, before, data);
    // The cart may be reloaded while the question stands.
    if (bands.any() && (!ask(surface, bands) || m_document.cart().data != before))
        return false;
    for (int index = 0; index < bandCount; ++index) {
        if (bands[index])
            m_bands[index].permittedAt[own(surface)] = m_document.history().index();
    }
    return true;
}

bool SharedMemory::ask(Surface surface, Bands bands) {
    const int first = std::countr_zero(bands.to_ulong());
    const int end = std::bit_width(bands.to_ulong());
    const QString sprites = tr("sprites %1–%2")
                                .arg(cart::spriteCount / 2 + first * cart::spritesPerRow)
                                .arg(cart::spriteCount / 2 + end * cart::spritesPerRow - 1);
    const QString rows = tr("map rows %1–%2")
                             .arg(cart::firstSharedRow + first * rowsPerBand)
                             .arg(cart::firstSharedRow + end * rowsPerBand - 1);
    QMessageBox box(QMessageBox::Warning, tr("Shared Memory"),
                    tr("This would also change %1.").arg(surface == Surface::Sheet ? rows : sprites),
                    QMessageBox::Cancel, m_owner);
    box.setInformativeText(tr("In PICO-8, %1 and %2 are the same bytes, and these are not empty. "
                              "They can hold pictures or a level, but not both.")
                               .arg(sprites, rows));
    const QAbstractButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.setCheckBox(new QCheckBox(tr("&Do not ask again while this cart is open")));
    box.exec();
    const bool allowed = box.clickedButton() == overwrite;
    m_trusted[own(surface)] = allowed && box.checkBox()->isChecked();
    return allowed;
}

} // namespace canvas
