#include "vm/runtime/game.h"

namespace vm {

Game withStoredData(Game edit, const Game& loaded) {
    if (!loaded.authored)
        return edit;
    edit.authored = std::make_shared<const cart::Data>(edit.data);
    edit.data = loaded.data;
    applyDifference(edit.data, *loaded.authored, *edit.authored);
    return edit;
}

void applyDifference(cart::Data& data, const cart::Data& before, const cart::Data& after) {
    for (size_t at = 0; at < data.size(); ++at)
        data[at] = before[at] == after[at] ? data[at] : after[at];
}

} // namespace vm
