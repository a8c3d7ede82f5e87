# The axioms that every language shares. Each is used where a problem has all of its constants.
more-is-transitive: >-
  (A:entity → type) → (x:entity) → (y:entity) → (z:entity)
  → more(x,y,λw.A(w)) → more(y,z,λw.A(w)) → more(x,z,λw.A(w))
more-is-irreflexive: (A:entity → type) → (x:entity) → ¬more(x,x,λw.A(w))
more-inherits: (A:entity → type) → (x:entity) → (y:entity) → more(x,y,λw.A(w)) → A(y) → A(x)
more-is-as-much: >-
  (A:entity → type) → (x:entity) → (y:entity)
  → more(x,y,λw.A(w)) → as_much(x,y,λw.A(w))
as-much-is-transitive: >-
  (A:entity → type) → (x:entity) → (y:entity) → (z:entity)
  → as_much(x,y,λw.A(w)) → as_much(y,z,λw.A(w)) → as_much(x,z,λw.A(w))
as-much-inherits: (A:entity → type) → (x:entity) → (y:entity) → as_much(x,y,λw.A(w)) → A(y) → A(x)
as-much-then-more: >-
  (A:entity → type) → (x:entity) → (y:entity) → (z:entity)
  → as_much(x,y,λw.A(w)) → more(y,z,λw.A(w)) → more(x,z,λw.A(w))
more-then-as-much: >-
  (A:entity → type) → (x:entity) → (y:entity) → (z:entity)
  → more(x,y,λw.A(w)) → as_much(y,z,λw.A(w)) → more(x,z,λw.A(w))
opposites-exclude: >-
  (A:entity → type) → (B:entity → type) → (x:entity)
  → opposite(λw.A(w),λw.B(w)) → A(x) → ¬B(x)
opposites-reverse-more: >-
  (A:entity → type) → (B:entity → type) → (x:entity) → (y:entity)
  → opposite(λw.A(w),λw.B(w)) → more(x,y,λw.A(w)) → more(y,x,λw.B(w))
opposites-reverse-as-much: >-
  (A:entity → type) → (B:entity → type) → (x:entity) → (y:entity)
  → opposite(λw.A(w),λw.B(w)) → as_much(x,y,λw.A(w)) → as_much(y,x,λw.B(w))
opposites-exclude-in-a-class: >-
  (A:entity → type) → (B:entity → type) → (N:entity → type) → (x:entity)
  → opposite(λw.A(w),λw.B(w)) → for_a(x,λw.A(w),λw.N(w)) → ¬for_a(x,λw.B(w),λw.N(w))
opposites-order-a-class: >-
  (A:entity → type) → (B:entity → type) → (N:entity → type) → (x:entity) → (y:entity)
  → opposite(λw.A(w),λw.B(w)) → for_a(x,λw.A(w),λw.N(w)) → for_a(y,λw.B(w),λw.N(w)) → more(x,y,λw.A(w))
outnumber-is-transitive: >-
  (x:entity) → (y:entity) → (z:entity)
  → outnumber(x,y) → outnumber(y,z) → outnumber(x,z)
outnumber-is-irreflexive: (x:entity) → ¬outnumber(x,x)
