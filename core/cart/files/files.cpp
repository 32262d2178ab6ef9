#include "cart/files/files.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "platform/files.h"
#include "platform/system.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace cart {
namespace {

namespace fs = std::filesystem;

void requireRegular(fs::file_type type, const fs::path& path) {
    if (type == fs::file_type::directory)
        throw Error(Message::tr("%1: this is a folder, not a file").arg(path.string()));
    if (type != fs::file_type::regular)
        throw Error(Message::tr("%1: this is not an ordinary file").arg(path.string()));
}

platform::File createTemporary(const fs::path& target, fs::path& temporary) {
    const std::string stem = ".cartwright-" + std::to_string(platform::processId()) + "-";
    for (size_t number = fs::hash_value(target);; ++number) {
        const fs::path path = target.parent_path() / (stem + std::to_string(number) + ".tmp");
        if (std::optional<platform::File> file = platform::File::createNew(path)) {
            temporary = path;
            return std::move(*file);
        }
    }
}

void writeBeside(const fs::path& target, fs::path& temporary, std::string_view bytes, bool isProgram) {
    std::error_code absent;
    const fs::file_status old = fs::status(target, absent);
    if (fs::exists(old)) {
        requireRegular(old.type(), target);
        platform::requireWritable(target);
    }
    platform::File file = createTemporary(target, temporary);
    if (fs::exists(old))
        file.takeAccessOf(target);
    if (isProgram) {
        constexpr auto runnable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
        std::error_code unsupported;
        fs::permissions(temporary, runnable, fs::perm_options::add, unsupported);
    }
    file.writeDurably(bytes);
}

} // namespace

Error unwritable(const fs::path& path, const std::system_error& cause) {
    return Error(Message::tr("%1: cannot write the file: %2").arg(path.string()).arg(cause.code().message()));
}

std::string readFile(const fs::path& path) try {
    platform::File file = platform::File::openToRead(path);
    requireRegular(file.type(), path);
    const size_t size = file.size();

    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (size <= maxFileSize && bytes.size() <= maxFileSize) {
        const size_t count = file.read(block);
        if (count == 0)
            return bytes;
        bytes.append(block.data(), count);
    }
    throw Error(
        Message::tr("%1: the file is larger than the limit of %2 MiB").arg(path.string()).arg(maxFileSize >> 20));
} catch (const std::system_error& error) {
    throw Error(Message::tr("%1: cannot read the file: %2").arg(path.string()).arg(error.code().message()));
}

std::string readText(const fs::path& path) {
    return textIn(readFile(path), path);
}

std::string textIn(std::string_view bytes, const fs::path& path) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        throw Error(Message::tr("%1: the file is in UTF-16; save it as UTF-8").arg(path.string()));
    if (bytes.starts_with(byteOrderMark))
        bytes.remove_prefix(byteOrderMark.size());
    std::string text;
    if (lineEndOf(bytes) == "\r") {
        std::ranges::replace_copy(bytes, std::back_inserter(text), '\r', '\n');
        return text;
    }
    while (!bytes.empty()) {
        const std::string_view line = takeLine(bytes);
        text += withoutLineEnd(line);
        if (line.ends_with('\n'))
            text += '\n';
    }
    return text;
}

std::string_view lineEndOf(std::string_view bytes) {
    const std::string_view line = takeLine(bytes);
    if (line.ends_with('\n'))
        return line.ends_with("\r\n") ? "\r\n" : "\n";
    return line.find('\r') == std::string_view::npos ? "\n" : "\r";
}

PendingFile::PendingFile(fs::path path, std::string_view bytes, bool isProgram) : m_path(std::move(path)) {
    try {
        m_target = platform::fileBehind(m_path);
        writeBeside(m_target, m_temporary, bytes, isProgram);
    } catch (const std::system_error& error) {
        discard();
        throw unwritable(m_path, error);
    }
}

PendingFile::~PendingFile() {
    discard();
}

void PendingFile::discard() {
    if (std::error_code ignored; !m_temporary.empty())
        fs::remove(m_temporary, ignored);
}

void PendingFile::commit() try {
    platform::replaceFile(m_temporary, m_target);
    m_temporary.clear();
} catch (const platform::PartlyWritten& error) {
    throw Error(Message::tr("%1: only a part of the file could be written: %2. All of it is in %3")
                    .arg(m_path.string())
                    .arg(error.code().message())
                    .arg(std::exchange(m_temporary, {}).string()));
} catch (const std::system_error& error) {
    throw unwritable(m_path, error);
}

void writeAtomically(const fs::path& path, std::string_view bytes, bool isProgram) {
    PendingFile(path, bytes, isProgram).commit();
}

} // namespace cart
