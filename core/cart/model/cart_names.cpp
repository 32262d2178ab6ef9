#include "cart/model/cart_names.h"

#include "cart/model/format.h"
#include "cart/model/lines.h"

#include <algorithm>
#include <charconv>

namespace cart {
namespace {

std::optional<std::string> spelledAs(const std::string& name, std::span<const std::string> files) {
    for (const char* const extension : cartExtensions) {
        if (const auto file = std::ranges::find(files, name + extension); file != files.end())
            return *file;
    }
    for (const char* const extension : cartExtensions) {
        const auto fits = [wanted = lowerCase(name) + extension](const std::string& file) {
            return file.size() == wanted.size() && lowerCase(file) == wanted;
        };
        const auto file = std::ranges::find_if(files, fits);
        if (file == files.end())
            continue;
        if (const auto other = std::find_if(std::next(file), files.end(), fits); other != files.end())
            throw differOnlyInCase(*file, *other);
        return *file;
    }
    return std::nullopt;
}

/// -1 unless the file is `id-N` and an extension.
int revisionOf(std::string_view file, std::string_view id) {
    const std::string start = lowerCase(id) + '-';
    if (!lowerCase(file).starts_with(start))
        return -1;
    int revision = -1;
    const char* const end = std::to_address(file.end());
    const std::string extension = lowerCase({std::from_chars(file.data() + start.size(), end, revision).ptr, end});
    return !extension.empty() && std::ranges::count(cartExtensions, extension) > 0 ? revision : -1;
}

} // namespace

std::optional<std::string> cartMeant(std::string_view name, std::span<const std::string> files) {
    const bool isForumId = name.starts_with('#');
    const std::string plain(name.substr(isForumId ? 1 : 0));
    if (std::optional<std::string> file = spelledAs(plain, files); file || !isForumId)
        return file;
    int latest = -1;
    for (const std::string& file : files)
        latest = std::max(latest, revisionOf(file, plain));
    return latest < 0 ? std::nullopt : spelledAs(plain + '-' + std::to_string(latest), files);
}

Message notFound(std::string_view name) {
    if (name.starts_with('#'))
        return Message::tr("There is no cart %1. It looked beside the first cart for %2.p8 and %2.p8.png, and for "
                           "revisions such as %2-0.p8.png. Download that from PICO-8's forum, and put it there.")
            .arg(name)
            .arg(name.substr(1));
    if (formatOf(name))
        return Message::tr("There is no cart %1. It looked beside the first cart, in any letter case.").arg(name);
    return Message::tr("There is no cart %1. It looked beside the first cart for %1.p8, %1.p8.png, %1.png and "
                       "%1.p8.rom, in any letter case.")
        .arg(name);
}

Error differOnlyInCase(std::string_view one, std::string_view other) {
    return Error(
        Message::tr("%1 and %2 differ only in the case of their letters; rename one of them").arg(one).arg(other));
}

} // namespace cart
