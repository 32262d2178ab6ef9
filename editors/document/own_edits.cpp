#include "document/own_edits.h"

#include <map>

namespace document {

OwnEdits ownEdits(const Document& document, std::vector<lang::TextEdit> edits) {
    const std::shared_ptr<const lang::Source> source = document.source();
    std::map<std::string, bool> isShared;
    for (const std::string& name : source->files()) {
        const Buffer* const file = document.openCart().file(name);
        isShared[name] = name != document.file() && (!file || document.project().isUsedByOthers(*file));
    }
    const size_t shared = std::erase_if(
        edits, [&](const lang::TextEdit& edit) { return isShared[source->origin(edit.range.begin).file]; });
    return {std::move(edits), static_cast<int>(shared)};
}

} // namespace document
