#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/commands.h"
#include "document/file_commands.h"
#include "document/paths.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "project/check_files.h"
#include "project/file_references.h"
#include "project/named_carts.h"

#include <QFileInfo>

namespace document {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

void requireFreeName(const fs::path& from, const fs::path& to) {
    std::error_code absent;
    // Where the case of letters does not count, changing it leads to the same file.
    const bool isItself = fs::equivalent(from, to, absent) && !platform::isLink(to) && !platform::hasOtherNames(to);
    if ((isThere(to) || platform::isLink(to)) && !isItself)
        throw Error(Message::tr("%1: there is a file of that name already").arg(to.string()));
}

/// The bytes of the cart at `path`, unchanged unless its notes name the file that moves.
std::string withNotesAfterMove(const std::string& bytes, const fs::path& path, const fs::path& from,
                               const fs::path& to) {
    cart::Cart listing = cart::decode(bytes, path);
    cart::Notes notes = project::notesAfterMove(listing.notes, path, from, to);
    if (notes == listing.notes)
        return bytes;
    listing.notes = std::move(notes);
    return cart::encode(listing, path);
}

} // namespace

bool Project::isFreeName(const fs::path& folder, const std::string& name) const {
    cart::FileFinder finder;
    const fs::path path = project::within(finder, folder, name);
    const Buffer* const open = bufferAt(path);
    return !path.empty() && !isThere(path) && (!open || open->failure());
}

void Project::renameFile(const fs::path& from, const fs::path& to) {
    if (cart::isCartName(from) && (cart::formatOf(from) != cart::formatOf(to) || !cart::isCartName(to)))
        throw Error(Message::tr("%1: a cart keeps its extension. Save As gives it another format").arg(to.string()));
    if (const Buffer* const there = bufferAt(to); there && there != bufferAt(from) && there->isModified())
        throw Error(Message::tr("%1: there is a file of that name already").arg(to.string()));
    if (const Buffer* const file = bufferAt(from)) {
        for (OpenCart* outsider : openOutsiders(*file))
            setListed(*outsider, true);
    }
    std::vector<std::pair<OpenCart*, cart::Notes>> renamed;
    for (OpenCart* cart : carts())
        renamed.emplace_back(cart, project::notesAfterMove(cart->cart().notes, cart->buffer().path(), from, to));
    std::erase_if(renamed, [](const auto& one) { return one.first->cart().notes == one.second; });
    auto command = std::make_unique<MoveFile>(*this, from, to);
    moveOnDisk(from, to);
    if (renamed.empty())
        return m_history.push(command.release());
    m_history.beginMacro(command->text());
    m_history.push(command.release());
    for (const auto& [cart, notes] : renamed) {
        cart::Cart wanted = cart->cart();
        wanted.notes = notes;
        cart->takeArt(wanted, {});
    }
    m_history.endMacro();
}

void Project::moveOnDisk(const fs::path& from, const fs::path& to) {
    struct Rewrite {
        Buffer& file;
        bool wasKnown;
        std::string bytes;
    };
    requireFreeName(from, to);
    Buffer* const moved = bufferAt(from);
    std::vector<Rewrite> rewrites;
    std::list<cart::PendingFile> pending;
    for (Buffer& file : m_buffers) {
        if (file.failure() || file.isPicture() || file.isGenerated() || !isThere(file.path()) ||
            cartsUsing(file).empty())
            continue;
        const std::string bytes = cart::readFile(file.path());
        const std::string code = cart::codeIn(bytes, file.path());
        const std::vector<lang::TextEdit> edits = project::editsForMove({m_folder, from, to}, file.path(), code);
        std::string after = edits.empty() ? bytes : cart::withCode(bytes, file.path(), lang::applyEdits(code, edits));
        if (file.cart() && !file.diskCart()->notes.empty())
            after = withNotesAfterMove(after, file.path(), from, to);
        if (after == bytes)
            continue;
        rewrites.push_back({file, file.cart() ? bytes == file.diskBytes() : code == file.diskCode(), std::move(after)});
        if (&file != moved)
            pending.emplace_back(file.path(), rewrites.back().bytes);
    }

    try {
        fs::create_directories(to.parent_path());
        // The strings that name a cart are found by its file, so a cart needs one.
        if (!moved || !moved->isOnlyInMemory() || cart::isCartName(from))
            platform::renameFile(from, to);
    } catch (const std::system_error& error) {
        throw cart::unwritable(to, error);
    }
    if (moved) {
        move(*moved, to);
        for (OpenCart& cart : m_carts)
            cart.includes().followMove(*moved);
    }
    // The file has moved, whatever fails now. Where a rewrite does, its buffer has the change unsaved.
    auto next = pending.begin();
    for (auto& [file, wasKnown, bytes] : rewrites) {
        try {
            &file == moved ? cart::writeAtomically(to, bytes) : next++->commit();
            if (wasKnown)
                file.setDiskBytes(std::move(bytes));
        } catch (const Error& error) {
            emit failed(error.message());
        }
    }
    try {
        project::moveChecks(from, to);
    } catch (const Error& error) {
        emit failed(error.message());
    }
}

void Project::deleteFile(const fs::path& path, const fs::path& keptAs) {
    if (cartAt(path) && carts().size() == 1)
        throw Error(Message::tr("%1: a project keeps at least one cart").arg(path.string()));
    m_history.push(new DeleteFile(*this, path, keptAs));
}

std::vector<Message> Project::takeWrites(std::span<const std::pair<fs::path, project::CartWrite>> writes,
                                         const Step& step) {
    std::vector<Message> failures;
    std::vector<std::unique_ptr<QUndoCommand>> commands;
    for (const auto& [path, write] : writes) {
        try {
            if (std::unique_ptr<QUndoCommand> command = takeWrite(path, write, step); command && !command->isObsolete())
                commands.push_back(std::move(command));
        } catch (const Error& error) {
            failures.push_back(error.message());
        }
    }
    if (commands.size() > 1)
        m_history.beginMacro(step.name);
    for (std::unique_ptr<QUndoCommand>& command : commands)
        m_history.push(command.release());
    if (commands.size() > 1)
        m_history.endMacro();
    updateModified();
    emit modifiedChanged(); // it may have been asked while a file was ahead of its buffer
    return failures;
}

std::unique_ptr<QUndoCommand> Project::takeWrite(const fs::path& path, const project::CartWrite& write,
                                                 const Step& step) {
    if (write.isStore()) {
        if (std::error_code ignored; !cartAt(path) && !isThere(path)) {
            fs::create_directories(path.parent_path(), ignored);
            cart::save({}, path);
        }
        OpenCart& cart = open(QFileInfo(path).filePath());
        cart::Data data = cart.cart().data;
        write.applyTo(data);
        if (isThere(path)) {
            const bool wasKnown = !cart.buffer().hasOtherBytesOnDisk();
            project::writeToDisk(path, write);
            if (wasKnown)
                cart.buffer().setDiskBytes(cart::readFile(path));
        }
        return data == cart.cart().data ? nullptr : std::make_unique<EditData>(cart, data, step);
    }
    if (const Buffer* const open = bufferAt(path); write.append && (!open || cartsUsing(*open).empty())) {
        project::writeToDisk(path, write);
        return nullptr;
    }
    Buffer& file = openText(path);
    if (file.failure() && isThere(path))
        throw Error(*file.failure());
    const bool wasKnown = !write.append || !file.otherCodeOnDisk();
    const std::string text = cart::textIn(write.text, path);
    project::writeToDisk(path, write);
    if (file.failure()) {
        file.clearFailure();
        announceReplacement(file);
    }
    if (wasKnown)
        file.setDiskBytes(cart::readFile(path));
    const size_t size = file.code().size();
    return std::make_unique<EditCode>(
        *this, std::vector<lang::FileEdit>{{file.name(), write.append ? size : 0, write.append ? 0 : size, text}},
        step);
}

} // namespace document
