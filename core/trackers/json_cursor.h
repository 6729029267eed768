#pragma once

#include <string_view>

namespace facewire {

// Walks through JSON text in place. It is here because a frame must be read without allocating,
// which the JSON library cannot do. After a fault every call does nothing, and failed() is true.
class JsonCursor {
public:
    explicit JsonCursor(std::string_view text) : rest_(text) {}

    // `onMember(name)` must read or skip the member's value.
    template <typename OnMember>
    void object(OnMember onMember) {
        list('{', '}', [&] {
            const std::string_view name = string();
            expect(':');
            onMember(name);
        });
    }

    template <typename OnElement>
    void array(OnElement onElement) {
        list('[', ']', onElement);
    }

    // Escapes are left as they are written.
    std::string_view string();
    double number();
    bool boolean();
    void skipValue();

    // Takes the value only if it is null.
    bool takeNull();

    bool failed() const { return failed_; }

private:
    static constexpr int kMaxDepth = 16;

    template <typename OnItem>
    void list(char open, char close, OnItem onItem) {
        expect(open);
        failed_ = failed_ || ++depth_ > kMaxDepth;
        if (!take(close)) {
            while (!failed_) {
                onItem();
                if (!take(',')) {
                    break;
                }
            }
            expect(close);
        }
        --depth_;
    }

    char peek();
    bool take(char mark);
    void expect(char mark) { failed_ = !take(mark); }
    std::string_view word();

    std::string_view rest_;
    int depth_ = 0;
    bool failed_ = false;
};

}  // namespace facewire
