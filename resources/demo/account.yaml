signIn:
  demoStaff: { login: demo, password: moonwater }
