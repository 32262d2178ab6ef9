#pragma once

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
    std::error_code unreadable;
    std::filesystem::path real = std::filesystem::weakly_canonical(path, unreadable);
    return unreadable ? path : real;
}

inline bool isThere(const std::filesystem::path& path) {
    std::error_code unreadable;
    return std::filesystem::exists(path, unreadable);
}

/// What the studio's own folders for a cart are called.
inline QString folderNameFor(const QString& cartPath) {
    return QCryptographicHash::hash(cartPath.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace document
