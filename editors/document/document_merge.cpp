#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "document/commands.h"
#include "document/document.h"
#include "document/included_files.h"
#include "document/paths.h"

namespace document {

compare::CartContent Document::content() const {
    compare::CartContent content{m_cart};
    for (const IncludedFiles::File* file : m_includes->readable())
        content.includes[file->name] = file->code;
    return content;
}

void Document::take(const compare::CartContent& content, const QString& stepName) {
    m_history.beginMacro(stepName);
    for (const auto& [name, code] : content.includes) {
        IncludedFiles::File& file = m_includes->file(name);
        if (!m_includes->exists(name))
            file.failure.reset(); // saving brings back a file that is gone
        editCode({{name, 0, file.code.size(), code}}, {stepName});
    }
    m_history.push(new ReplaceCart(*this, content.cart, {}));
    m_history.endMacro();
}

DiskState Document::knownDisk() const {
    DiskState disk{m_diskBytes, {m_diskCart}};
    for (const IncludedFiles::File* file : m_includes->readable())
        disk.content.includes[file->name] = file->diskCode;
    return disk;
}

DiskState Document::readDisk() const {
    DiskState disk = knownDisk();
    if (changedOnDisk()) {
        disk.bytes = cart::readFile(nativePath(m_path));
        disk.content.cart = cart::decode(disk.bytes, nativePath(m_path));
    }
    for (auto& [file, code] : m_includes->changedOnDisk())
        disk.content.includes[file->name] = std::move(code);
    return disk;
}

void Document::takeMerge(DiskState disk, const compare::CartContent& merged, const QString& stepName) {
    m_diskBytes = std::move(disk.bytes);
    m_diskCart = disk.content.cart;
    for (const auto& [name, code] : disk.content.includes)
        m_includes->file(name).diskCode = code;
    m_conflicts.clear();
    compare::CartContent content = merged;
    content.cart.origin = m_diskCart.origin;
    if (content == this->content())
        m_cart.origin = content.cart.origin;
    else
        take(content, stepName);
    if (content == disk.content)
        m_history.setClean();
    else
        m_history.resetClean();
}

void Document::resume(const QString& path, DiskState disk, const compare::CartContent& content,
                      const QString& stepName) {
    start(disk.content.cart, path, std::move(disk.bytes));
    compare::CartContent edited = content;
    std::erase_if(edited.includes, [&](const auto& file) { return file.second == disk.content.includes[file.first]; });
    take(edited, stepName);
    for (const auto& [name, code] : edited.includes) {
        if (m_includes->exists(name))
            m_includes->file(name).diskCode = disk.content.includes[name];
    }
    m_history.resetClean();
}

} // namespace document
