#include "studio/game/build_output.h"

#include "cart/files/cart_file.h"
#include "cart/model/error.h"
#include "code/model/text_index.h"
#include "document/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace studio {
namespace {

/// Tools count the lines of the whole file, and the studio those of a tab.
lang::Position placeOfLine(const document::Buffer& file, int line, int column) {
    const int codeLine = line - (file.cart() ? cart::linesBeforeCode(*file.diskCart()) : 0);
    size_t start = 0;
    for (int passed = 1; passed < codeLine && start < file.code().size(); ++passed)
        start = std::min(code::lineEnd(file.code(), start) + 1, file.code().size());
    lang::Position place = code::LineIndex(file.code(), file.name()).position(start);
    place.column = std::max(column, 1);
    return place;
}

} // namespace

QString withoutTerminalCodes(const QString& line) {
    static const QRegularExpression codes("\x1b\\[[0-9;?]*[A-Za-z]|[\\x00-\\x08\\x0b-\\x1f]");
    const QString text = line.endsWith('\r') ? line.chopped(1) : line;
    return text.section('\r', -1).remove(codes);
}

lang::Position placeIn(const QString& line, document::Project& project) {
    static const QRegularExpression places(
        R"re((?|"([^"]+)", line (\d+)|((?:[A-Za-z]:)?[^\s:"'()]+)[:(](\d+)(?:[:,](\d+))?))re");
    const QDir folder(project.folder());
    for (const QRegularExpressionMatch& match : places.globalMatch(line)) {
        const QFileInfo file(QDir::cleanPath(folder.filePath(match.captured(1))));
        if (!file.isFile() || folder.relativeFilePath(file.filePath()).startsWith(".."))
            continue;
        try {
            const std::filesystem::path path = document::nativePath(file.filePath());
            const document::Buffer& buffer = cart::isCartName(path) && !project.bufferAt(path)
                                                 ? project.open(file.filePath()).buffer()
                                                 : project.openText(path);
            if (!buffer.failure())
                return placeOfLine(buffer, match.captured(2).toInt(), match.captured(3).toInt());
        } catch (const cart::Error&) {
            continue; // it is shown as plain output
        }
    }
    return {};
}

} // namespace studio
