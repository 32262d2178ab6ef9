#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "document/commands.h"
#include "document/open_cart.h"
#include "document/paths.h"
#include "document/project.h"

namespace document {

compare::CartContent OpenCart::content() const {
    compare::CartContent content{cart()};
    for (const IncludedFiles::Entry& file : m_includes->readable())
        content.includes[file.spelling] = file.buffer->code();
    return content;
}

void OpenCart::take(const compare::CartContent& content, const QString& stepName) {
    QUndoStack& history = m_project.history();
    history.beginMacro(stepName);
    for (const auto& [spelling, code] : content.includes) {
        Buffer* const file = m_includes->find(spelling).buffer;
        if (file && !isThere(file->path()))
            file->clearFailure();
        // What was written by hand may come back from the history.
        if (file && file->isGenerated() && !assets::isUntouchedInclude(code)) {
            file->stopGenerating();
            m_project.announceReplacement(*file);
        }
        if (file && !file->isGenerated())
            m_project.replaceCode(*file, code, stepName);
    }
    cart::Cart plain = content.cart;
    assets::takeStoredData(plain);
    history.push(new ReplaceCart(*this, std::move(plain)));
    history.endMacro();
}

void OpenCart::takeArt(const cart::Cart& wanted, const Step& step) {
    if (wanted.data == cart().data && wanted.notes == cart().notes)
        return;
    QUndoStack& history = m_project.history();
    history.beginMacro(step.name);
    if (wanted.data != cart().data)
        history.push(new EditData(*this, wanted.data, step));
    cart::Notes changed = wanted.notes;
    for (const auto& [key, note] : cart().notes) {
        if (changed[key] == note)
            changed.erase(key);
    }
    for (const auto& [key, note] : changed)
        history.push(new SetNote(*this, key, note, step.name));
    history.endMacro();
}

void OpenCart::reload() {
    std::string bytes = cart::readFile(m_buffer.path());
    compare::CartContent content{cart::decode(bytes, m_buffer.path())};
    m_buffer.setDiskCart(content.cart, std::move(bytes));
    for (const auto& [spelling, file, refusal] : m_includes->readable()) {
        if (!file->isInHistory() || file->cart())
            continue;
        if (std::optional<std::string> code = file->otherCodeOnDisk())
            file->setDiskCode(std::move(*code));
        content.includes[spelling] = file->diskCode();
    }
    m_isGone = false;
    m_conflicts.clear();
    take(content, tr("Reload from Disk"));
}

DiskState OpenCart::knownDisk() const {
    DiskState disk{m_buffer.diskBytes().value_or(""), {*m_buffer.diskCart()}};
    for (const IncludedFiles::Entry& file : m_includes->readable())
        disk.content.includes[file.spelling] = file.buffer->diskCode();
    return disk;
}

DiskState OpenCart::readDisk() const {
    DiskState disk = knownDisk();
    if (m_buffer.hasOtherBytesOnDisk()) {
        disk.bytes = cart::readFile(m_buffer.path());
        disk.content.cart = cart::decode(disk.bytes, m_buffer.path());
        assets::takeStoredData(disk.content.cart);
    }
    for (const auto& [spelling, file, refusal] : m_includes->readable()) {
        if (auto code = file->isInHistory() && !file->cart() ? file->otherCodeOnDisk() : std::nullopt)
            disk.content.includes[spelling] = std::move(*code);
    }
    return disk;
}

void OpenCart::takeMerge(DiskState disk, const compare::CartContent& merged, const QString& stepName) {
    m_buffer.setDiskCart(disk.content.cart, std::move(disk.bytes));
    for (const auto& [spelling, code] : disk.content.includes) {
        if (Buffer* const file = m_includes->find(spelling).buffer)
            file->setDiskCode(code);
    }
    m_conflicts.clear();
    compare::CartContent wanted = merged;
    wanted.cart.origin = disk.content.cart.origin;
    if (wanted == content())
        m_buffer.cartToEdit().origin = wanted.cart.origin;
    else
        take(wanted, stepName);
    m_project.updateModified();
}

void OpenCart::resume(const DiskState& disk, const compare::CartContent& content, const QString& stepName) {
    const auto onDisk = [&](const std::string& spelling) {
        const auto found = disk.content.includes.find(spelling);
        return found == disk.content.includes.end() ? std::string() : found->second;
    };
    compare::CartContent edited = content;
    std::erase_if(edited.includes, [&](const auto& file) { return file.second == onDisk(file.first); });
    take(edited, stepName);
    for (const auto& [spelling, code] : edited.includes) {
        if (Buffer* const file = m_includes->find(spelling).buffer; file && isThere(file->path()))
            file->setDiskCode(onDisk(spelling));
    }
    if (!compare::isSame(content.cart, disk.content.cart) || content == disk.content)
        m_buffer.setUnsaved();
    m_project.updateModified();
}

QStringList OpenCart::includesInConflict() const {
    QStringList names;
    for (const auto& [spelling, file, refusal] : m_includes->readable()) {
        if (file->isModified() && !file->cart() && file->otherCodeOnDisk().value_or(file->code()) != file->code())
            names << QString::fromStdString(spelling);
    }
    return names;
}

} // namespace document
