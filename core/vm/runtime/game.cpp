#include "vm/runtime/game.h"

namespace vm {

Game withStoredData(Game edit, const Game& loaded) {
    if (!loaded.authored)
        return edit;
    edit.authored = std::make_shared<const cart::Data>(edit.data);
    edit.data = loaded.data;
    cart::applyDifference(edit.data, *loaded.authored, *edit.authored);
    return edit;
}

} // namespace vm
