#pragma once

#include "cart/model/error.h"

#include <QString>

/// The message of the cart::Error that `action` throws; empty if it throws none.
template <class Action>
QString failureOf(Action action) {
    try {
        action();
    } catch (const cart::Error& error) {
        return error.what();
    }
    return {};
}
