#include "cart/cart_file.h"
#include "cart/files.h"
#include "document/commands.h"
#include "document/document.h"
#include "document/included_files.h"
#include "document/paths.h"

namespace document {

compare::Work Document::work() const {
    compare::Work work{m_cart};
    for (const IncludedFiles::File* file : m_includes->readable())
        work.includes[file->name] = file->code;
    return work;
}

void Document::take(const compare::Work& work, const QString& stepName) {
    m_history.beginMacro(stepName);
    for (const auto& [name, code] : work.includes) {
        IncludedFiles::File& file = m_includes->file(name);
        if (!m_includes->exists(name))
            file.failure.reset(); // saving brings back a file that is gone
        editCode({{name, 0, file.code.size(), code}}, {stepName});
    }
    m_history.push(new ReplaceCart(*this, work.cart, {}));
    m_history.endMacro();
}

DiskState Document::knownDisk() const {
    DiskState disk{m_diskBytes, {m_diskCart}};
    for (const IncludedFiles::File* file : m_includes->readable())
        disk.work.includes[file->name] = file->diskCode;
    return disk;
}

DiskState Document::readDisk() const {
    DiskState disk = knownDisk();
    if (changedOnDisk()) {
        disk.bytes = cart::readFile(nativePath(m_path));
        disk.work.cart = cart::decode(disk.bytes, nativePath(m_path));
    }
    for (auto& [file, code] : m_includes->changedOnDisk())
        disk.work.includes[file->name] = std::move(code);
    return disk;
}

void Document::takeMerge(DiskState disk, const compare::Work& merged, const QString& stepName) {
    m_diskBytes = std::move(disk.bytes);
    m_diskCart = disk.work.cart;
    for (const auto& [name, code] : disk.work.includes)
        m_includes->file(name).diskCode = code;
    m_conflicts.clear();
    compare::Work work = merged;
    work.cart.origin = m_diskCart.origin;
    if (work == this->work())
        m_cart.origin = work.cart.origin;
    else
        take(work, stepName);
    if (work == disk.work)
        m_history.setClean();
    else
        m_history.resetClean();
}

void Document::resume(const QString& path, DiskState disk, const compare::Work& work, const QString& stepName) {
    start(disk.work.cart, path, std::move(disk.bytes));
    compare::Work edited = work;
    std::erase_if(edited.includes, [&](const auto& file) { return file.second == disk.work.includes[file.first]; });
    take(edited, stepName);
    for (const auto& [name, code] : edited.includes) {
        if (m_includes->exists(name))
            m_includes->file(name).diskCode = disk.work.includes[name];
    }
    m_history.resetClean();
}

} // namespace document
