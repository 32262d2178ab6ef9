#include "cart/files/files.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace cart {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    ~Descriptor() {
        if (m_number >= 0)
            close(m_number);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return m_number; }

private:
    int m_number;
};

template <typename Result>
Result checked(Result result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

void requireRegular(const struct stat& status, const fs::path& path) {
    if (S_ISDIR(status.st_mode))
        throw Error(Message::tr("%1: this is a folder, not a file").arg(path.string()));
    if (!S_ISREG(status.st_mode))
        throw Error(Message::tr("%1: this is not an ordinary file").arg(path.string()));
}

/// Unlike fs::canonical(), this also follows a link to a file that does not exist yet.
fs::path followLinks(fs::path path) {
    constexpr int maxLinks = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        if (links == maxLinks)
            throw std::system_error(ELOOP, std::generic_category());
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

/// Not mkstemp(), whose files ignore the user's umask.
int createTemporary(const fs::path& target, fs::path& temporary) {
    const std::string stem = ".cartwright-" + std::to_string(getpid()) + "-";
    for (size_t number = fs::hash_value(target);; ++number) {
        const fs::path path = target.parent_path() / (stem + std::to_string(number) + ".tmp");
        const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0)
            temporary = path;
        if (file >= 0 || errno != EEXIST)
            return checked(file);
    }
}

void writeBeside(const fs::path& target, fs::path& temporary, std::string_view bytes, bool isProgram) {
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists) {
        requireRegular(old, target);
        checked(access(target.c_str(), W_OK));
        if (!(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) // which access() overlooks for root
            throw std::system_error(EACCES, std::generic_category());
    }

    const Descriptor file(createTemporary(target, temporary));
    if (exists) {
        // Only root may keep another user's ownership, and some file systems have no permissions.
        std::ignore = fchown(file.number(), old.st_uid, old.st_gid);
        fchmod(file.number(), old.st_mode & ALLPERMS);
    }
    if (isProgram) {
        constexpr auto runnable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
        std::error_code unsupported;
        fs::permissions(temporary, runnable, fs::perm_options::add, unsupported);
    }
    while (!bytes.empty())
        bytes.remove_prefix(checked(write(file.number(), bytes.data(), bytes.size())));
    checked(fsync(file.number()));
}

Error unwritable(const fs::path& path, const std::system_error& cause) {
    return Error(Message::tr("%1: cannot write the file: %2").arg(path.string()).arg(cause.code().message()));
}

} // namespace

std::string readFile(const fs::path& path) try {
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)));
    struct stat status{};
    checked(fstat(file.number(), &status));
    requireRegular(status, path);

    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (static_cast<size_t>(status.st_size) <= maxFileSize && bytes.size() <= maxFileSize) {
        const ssize_t count = checked(read(file.number(), block.data(), block.size()));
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
        m_target = followLinks(fs::absolute(m_path));
        writeBeside(m_target, m_temporary, bytes, isProgram);
    } catch (const std::system_error& error) {
        if (!m_temporary.empty())
            unlink(m_temporary.c_str());
        throw unwritable(m_path, error);
    }
}

PendingFile::~PendingFile() {
    if (!m_temporary.empty())
        unlink(m_temporary.c_str());
}

void PendingFile::commit() try {
    fs::rename(m_temporary, m_target);
    m_temporary.clear();
    const Descriptor folder(open(m_target.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    fsync(folder.number());
} catch (const std::system_error& error) {
    throw unwritable(m_path, error);
}

void writeAtomically(const fs::path& path, std::string_view bytes, bool isProgram) {
    PendingFile(path, bytes, isProgram).commit();
}

} // namespace cart
