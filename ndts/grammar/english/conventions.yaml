conventions:
  ccg2lambda:
    # Formulas unfold these, which gives the conventions of the sick_formulas data set.
    formula:
      subj: λx.λe.subj(e) = x
      obj: λx.λe.obj(e) = x
      iobj: λx.λe.iobj(e) = x
      to: λx.λe.iobj(e) = x
      towards: λx.λe._toward(e,x)
      next_to: λx.λe._next(e) × iobj(e) = x
      out_of: λx.λe._out(e) × _of(e,x)
      off_of: λx.λe._off(e) × _of(e,x)
      made_of: λx.λe._of(e,x)
      adjective_of: λy.λx._of(x,y)
      in_front_of: λy.λe.(x:entity) × _front(x) × x = y × _in_front_of(e,x)
      of: λy.λx.x = y
      nn: λN.λx.N(x)
      poss: λy.λx.Rel(x,y)
      belongs: λy.λx.⊤
      group: λx.⊤
      one: λx.⊤
      few: λx.⊤
      several: λx.⊤
      very: λx.⊤
      himself: λx._he(x)
      herself: λx._she(x)
      itself: λx._it(x)
      themselves: λx._they(x)
      somebody: λx.⊤
      anything: λx.⊤
      most: λN.λx._most(x)
      not_truly: λA.A
      so_called: λA.A
