#include "project/includes.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "platform/paths.h"
#include "project/folders.h"

#include <algorithm>

namespace project {
namespace {

namespace fs = std::filesystem;
using cart::Message;

/// Carts share libraries through `..`, but one from a stranger must not read just any file into a string.
bool mayInclude(const fs::path& folder, const fs::path& path) {
    const fs::path real = platform::realPath(path);
    if (cart::lowerCase(real.extension().string()) == ".lua" || cart::formatOf(real))
        return true;
    return isInFolder(platform::realPath(folder), real);
}

} // namespace

fs::path includePath(cart::FileFinder& finder, const fs::path& folder, const std::string& name) {
    if (folder.empty())
        throw cart::Error(Message::tr("the cart is not saved yet, so it has no folder to look in"));
    fs::path path = finder.find(folder, name);
    if (!mayInclude(folder, path))
        throw cart::Error(Message::tr("outside the cart's folder, only .lua and .p8 files can be included"));
    return path;
}

std::string nameIn(const fs::path& folder, const fs::path& file) {
    const fs::path way = file.lexically_relative(folder);
    const bool isFromFolder = std::ranges::mismatch(folder, file).in1 == folder.end() && !way.empty();
    return (isFromFolder ? way : file).lexically_normal().generic_string();
}

std::string withoutIncludeLines(std::string code) {
    for (const lang::IncludeLine& include : lang::includeLines(code))
        std::fill(code.begin() + include.line.begin, code.begin() + include.line.end, ' ');
    return code;
}

bool isGenerated(std::string_view code) {
    const std::string line = cart::lowerCase(cart::trimmed(cart::takeLine(code)));
    return (line.starts_with("--") || line.starts_with("//")) &&
           (line.find("generated") != std::string::npos || line.find("do not edit") != std::string::npos);
}

lang::Source withIncludes(const fs::path& folder, const std::string& name, std::string_view code) {
    const fs::path home = folder.empty() ? folder : (folder / name).parent_path();
    cart::FileFinder finder;
    return {name, code, [&](const std::string& spelling) {
                const fs::path path = includePath(finder, home, spelling);
                return lang::IncludedCode{nameIn(folder, path), cart::codeIn(cart::readFile(path), path)};
            }};
}

} // namespace project
