#include "document/cart_signals.h"

namespace document {

void CartSignals::repeat(const CartSignals& sender, const CartSignals* before) {
    if (before)
        before->disconnect(this);
    const auto pass = [&](auto... signal) { (connect(&sender, signal, this, signal), ...); };
    using Own = CartSignals;
    pass(&Own::codeEdited, &Own::includesReplaced, &Own::cartReplaced, &Own::sourceChanged, &Own::analysed,
         &Own::dataEdited, &Own::noteChanged, &Own::labelChanged, &Own::modifiedChanged, &Own::saved, &Own::pathChanged,
         &Own::filesRenamed, &Own::changedOnDisk, &Own::vanished, &Own::returned);
}

} // namespace document
