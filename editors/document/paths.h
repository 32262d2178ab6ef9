#pragma once

#include "platform/paths.h"

#include <QCryptographicHash>
#include <QFile>
#include <QString>

#include <filesystem>

namespace document {

inline std::filesystem::path nativePath(const QString& path) {
    return QFile(path).filesystemFileName();
}

/// With no links, `.` or `..` in it, as far as it exists.
inline std::filesystem::path realPath(const std::filesystem::path& path) {
    const std::filesystem::path real = platform::realPath(path);
    return real.empty() ? path : real;
}

inline bool isThere(const std::filesystem::path& path) {
    std::error_code unreadable;
    return std::filesystem::exists(path, unreadable);
}

/// Gives one of the studio's own folders those files of another that it lacks. They stay in the other too, in case its
/// cart comes back, and take no more room if the disk has links.
inline void linkFiles(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code failure;
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(from, failure)) {
        std::filesystem::create_directories(to, failure);
        std::filesystem::create_hard_link(file, to / file.path().filename(), failure);
        if (failure)
            std::filesystem::copy_file(file, to / file.path().filename(), failure);
    }
}

/// What the studio's own folders for a cart are called.
inline QString folderNameFor(const QString& cartPath) {
    return QCryptographicHash::hash(cartPath.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace document
