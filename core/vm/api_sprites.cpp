#include "vm/api.h"
#include "vm/call.h"

namespace vm {

Bindings spriteBindings() {
    return {};
}

} // namespace vm
