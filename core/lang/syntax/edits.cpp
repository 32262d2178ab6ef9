#include "lang/syntax/edits.h"

#include "cart/model/p8scii.h"

#include <algorithm>
#include <tuple>

namespace lang {

std::vector<FileEdit> toFileEdits(const Source& source, std::span<const TextEdit> edits) {
    const std::vector<Source::Piece>& pieces = source.pieces();
    const auto pieceAt = [&](uint32_t offset) {
        return std::ranges::upper_bound(pieces, offset, {}, [](const auto& piece) { return piece.range.begin; });
    };
    std::vector<FileEdit> result;
    for (const auto& [range, text] : edits) {
        if (range.end > range.begin && pieceAt(range.begin) != pieceAt(range.end - 1))
            return {};
        // What follows a line break may be another file, or lie beyond an #include line.
        const bool endsLine = range.end > range.begin && source.text()[range.end - 1] == '\n';
        const size_t end = endsLine ? source.origin(range.end - 1).offset + 1 : source.origin(range.end).offset;
        Source::Origin start = source.origin(range.begin);
        result.push_back({std::move(start.file), start.offset, end - start.offset, cart::toUtf8(text)});
    }
    std::ranges::sort(result, [](const FileEdit& a, const FileEdit& b) {
        return std::tie(a.file, b.offset, b.removed) < std::tie(b.file, a.offset, a.removed);
    });
    result.erase(std::ranges::unique(result).begin(), result.end());
    return result;
}

std::string applyEdits(std::string_view code, std::span<const TextEdit> edits) {
    std::vector<const TextEdit*> ordered;
    for (const TextEdit& edit : edits)
        ordered.push_back(&edit);
    std::ranges::stable_sort(ordered, {}, [](auto* edit) { return std::pair(edit->range.begin, edit->range.end); });
    std::string result;
    uint32_t at = 0;
    for (const TextEdit* edit : ordered) {
        result.append(code.substr(at, edit->range.begin - at)).append(edit->text);
        at = edit->range.end;
    }
    return result.append(code.substr(at));
}

std::string applyEdits(std::string code, const std::string& file, std::span<const FileEdit> edits) {
    std::vector<TextEdit> own;
    const auto within = [&](size_t offset) { return static_cast<uint32_t>(std::min(offset, code.size())); };
    for (const FileEdit& edit : edits) {
        if (edit.file == file)
            own.push_back({{within(edit.offset), within(edit.offset + edit.removed)}, edit.inserted});
    }
    code = applyEdits(code, own);
    return code;
}

} // namespace lang
