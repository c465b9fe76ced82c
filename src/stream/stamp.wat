;; Writes two digits at many places: the whole of the work on a block, once it is rendered.
(module
  (memory (export "memory") 1)

  ;; From $list up to $end, memory holds 32-bit addresses. Stores the two bytes of $digits, $column bytes
  ;; after each. A step takes eight addresses, so their count must be a multiple of eight, and not zero.
  (func (export "stamp") (param $list i32) (param $end i32) (param $column i32) (param $digits i32)
    (local $pair i64) ;; Two addresses in one load: the low half, then the high half.
    (loop $step
      (local.set $pair (i64.load offset=0 (local.get $list)))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (local.get $pair))) (local.get $digits))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (i64.shr_u (local.get $pair) (i64.const 32)))) (local.get $digits))

      (local.set $pair (i64.load offset=8 (local.get $list)))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (local.get $pair))) (local.get $digits))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (i64.shr_u (local.get $pair) (i64.const 32)))) (local.get $digits))

      (local.set $pair (i64.load offset=16 (local.get $list)))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (local.get $pair))) (local.get $digits))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (i64.shr_u (local.get $pair) (i64.const 32)))) (local.get $digits))

      (local.set $pair (i64.load offset=24 (local.get $list)))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (local.get $pair))) (local.get $digits))
      (i32.store16 (i32.add (local.get $column) (i32.wrap_i64 (i64.shr_u (local.get $pair) (i64.const 32)))) (local.get $digits))

      (local.set $list (i32.add (local.get $list) (i32.const 32)))
      (br_if $step (i32.lt_u (local.get $list) (local.get $end))))))
